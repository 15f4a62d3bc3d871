import { MOST_ROWS } from './excerpt.js';

const ARC_ENDS = Array.from({ length: MOST_ROWS }, (_, row) => {
  return `.from-${row} { grid-row-start: ${row + 1}; } .to-${row} { grid-row-end: ${row + 1}; }`;
});

export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --ink: #1b2028; --quiet: #5a6472; --line: #d9dde4; --arc: #7c8797;
  --red: #b9202b; --red-wash: #fdeeee; --green: #14703a; --green-wash: #e9f6ee;
  --amber: #845400; --amber-wash: #fdf3da; --blue: #1857b8; --blue-wash: #eaf1fd;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101318; --card: #191d25; --ink: #e5e9ef; --quiet: #9ba5b4; --line: #323946; --arc: #8490a2;
    --red: #ff8f8f; --red-wash: #3a1d21; --green: #6fd796; --green-wash: #162e20;
    --amber: #f0c062; --amber-wash: #352a12; --blue: #8cb8ff; --blue-wash: #192a45;
  }
}
* { box-sizing: border-box; }
.live [hidden], .live:not(.ready) main, html:not(.live) .scripted { display: none !important; }
html:not(.live) [hidden] { display: block; }
body {
  margin: 0 auto; padding: 1.5rem; max-width: 82rem; background: var(--page); color: var(--ink);
  font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere;
}
main { display: grid; gap: 1rem; grid-template-columns: repeat(2, minmax(0, 1fr)); align-items: start; margin: 1.25rem 0; }
h1 { margin: 0.1rem 0; font-size: 1.6rem; }
h2 { margin: 0; font-size: 1.05rem; }
p { margin: 0.4rem 0; }
ul, ol { margin: 0; padding: 0; list-style: none; }
a { color: var(--blue); }
code, .rule { font: 0.85rem/1.45 ui-monospace, monospace; }
code { white-space: pre-wrap; }
button, input { font: inherit; color: inherit; }
button { padding: 0; border: 0; background: none; text-align: left; cursor: pointer; }
input { width: 100%; margin: 0.4rem 0; padding: 0.35rem 0.6rem; border: 1px solid var(--line); border-radius: 6px; background: var(--page); }
summary { cursor: pointer; }
:focus-visible { outline: 2px solid var(--blue); outline-offset: -2px; }
.quiet { color: var(--quiet); font-size: 0.87rem; }
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.scrolls { max-height: 19rem; overflow-y: auto; }
.uncovered { padding: 0.1rem 0.8rem; border-radius: 6px; background: var(--amber-wash); max-height: 8rem; overflow-y: auto; }

.panel { padding: 1rem 1.2rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.panel > header { display: flex; flex-wrap: wrap; gap: 0.5rem; align-items: center; justify-content: space-between; min-height: 2.1rem; margin-bottom: 0.6rem; }
.unsafe { border-top: 3px solid var(--red); }
.safe { border-top: 3px solid var(--green); }
.consequences, .findings, .appendix { grid-column: 1 / -1; }
.appendix { padding-block: 0.7rem; }
.appendix summary { font-weight: 600; }
.appendix li { padding: 0.2rem 0; }

.findings { display: flex; gap: 1.2rem; }
.findings nav { flex: 0 0 36%; min-width: 0; padding-right: 1.2rem; border-right: 1px solid var(--line); }
#hazards { max-height: 19rem; }
#hazards button { width: 100%; padding: 0.4rem 0.6rem; border-radius: 6px; }
#hazards button:hover { background: var(--page); }
#hazards button[aria-current='true'] { background: var(--blue-wash); box-shadow: inset 3px 0 var(--blue); }
#hazards code { display: block; overflow: hidden; color: var(--quiet); text-overflow: ellipsis; white-space: nowrap; }
#accounts { flex: 1; min-width: 0; }
dl { display: grid; grid-template-columns: 5.5rem minmax(0, 1fr); gap: 0.25rem 0.6rem; margin: 0.6rem 0 0; }
dt { color: var(--quiet); }
dd { margin: 0; }
dd .scrolls, dd.scrolls { max-height: 9rem; }
.consequences dl { grid-template-columns: fit-content(15rem) minmax(0, 1fr); column-gap: 1.2rem; margin: 0; }
.caution { color: var(--amber); }
.loss { color: var(--red); font-weight: 600; }
.next { user-select: all; }
.members { max-height: 11rem; margin-top: 0.5rem; }
.members table { border-collapse: collapse; }
.members td { padding: 0.1rem 1rem 0.1rem 0; vertical-align: baseline; }
.tag { padding: 0.1rem 0.5rem; border-radius: 1rem; background: var(--red-wash); color: var(--red); font-size: 0.78rem; font-weight: 600; white-space: nowrap; }
.tag.possible, .tag.inferred { background: var(--amber-wash); color: var(--amber); }
.tag.silent { background: var(--red); color: var(--card); }

.verb { display: inline-block; min-width: 3.2rem; color: var(--blue); font-size: 0.85rem; font-weight: 600; }
.create, .restore { color: var(--green); }
.update { color: var(--amber); }
.delete, .replace { color: var(--red); }
.dot {
  display: grid; flex: none; place-items: center; min-width: 1.6rem; height: 1.6rem; border: 1.5px solid var(--arc);
  border-radius: 1rem; background: var(--card); font-size: 0.78rem; font-weight: 600;
}

.graph { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); padding-left: 40px; }
${ARC_ENDS.join('\n')}
.graph svg { position: absolute; top: 1.2rem; left: 0; width: 40px; height: 100%; overflow: visible; }
.graph path { fill: none; stroke: var(--arc); stroke-width: 1.5; vector-effect: non-scaling-stroke; }
.graph ol { display: contents; }
.graph li { position: relative; display: flex; gap: 0.6rem; align-items: start; padding: 0.4rem 0.5rem 0.4rem 0; border-radius: 6px; }
.graph .waits::before {
  content: ''; position: absolute; top: calc(1.2rem - 4.5px); left: -8px;
  border: 4.5px solid transparent; border-right: 0; border-left: 8px solid var(--arc);
}
.what { flex: 1; min-width: 0; padding-top: 0.1rem; }
.bystander code { color: var(--quiet); }
.failing { background: linear-gradient(to right, transparent, var(--red-wash) 2rem); }
.failing .dot { border-color: var(--red); background: var(--red); color: var(--card); }
.failure { display: block; color: var(--red); font-size: 0.87rem; }
.when { margin-top: 0.15rem; padding: 0.1rem 0.5rem; border-radius: 1rem; color: var(--quiet); font-size: 0.78rem; white-space: nowrap; }
.current > .when { background: var(--green); color: var(--card); }

.stepper { display: flex; gap: 0.6rem; align-items: center; font-variant-numeric: tabular-nums; }
.panel:has(.stage:only-child) .scripted { display: none; }
.stepper button { width: 2.4rem; height: 2.1rem; border: 1px solid var(--line); border-radius: 6px; text-align: center; }
.stepper [aria-disabled='true'] { opacity: 0.35; cursor: default; }
.stage { position: relative; padding-bottom: 0.7rem; }
.stage:not(:last-child)::before { content: ''; position: absolute; top: 1.6rem; bottom: 0; left: calc(0.8rem - 1px); border-left: 2px solid var(--line); }
.stage.done:not(:last-child)::before { border-color: var(--green); }
.stage-title { display: flex; gap: 0.6rem; width: 100%; }
.live .stage:not(.current) strong { color: var(--quiet); font-weight: 400; }
.stage.done .dot { border-color: var(--green); color: var(--green); }
.stage.current .dot { border-color: var(--green); background: var(--green); color: var(--card); }
.stage-body { margin: 0.4rem 0 0 2.2rem; }
.rest { padding: 0.3rem 0.5rem; color: var(--blue); }
.stage-body details { margin-top: 0.5rem; font-size: 0.87rem; }
.steps, .costs { display: flex; flex-direction: column; gap: 2px; }
.steps li, .costs li { padding: 0.25rem 0.5rem; border-radius: 6px; }
.involved { order: -1; }
.safe .steps .involved { background: var(--green-wash); }
.remark { display: block; color: var(--quiet); font-size: 0.87rem; }
.costs { max-height: 8rem; margin-top: 0.7rem; }
.costs li { background: var(--amber-wash); font-size: 0.87rem; }
.commands li { margin-top: 2px; padding: 0.3rem 0.5rem; border-radius: 6px; background: var(--page); }

@media (max-width: 52rem) {
  body { padding: 0.8rem; }
  h1 { font-size: 1.3rem; }
  main { grid-template-columns: minmax(0, 1fr); }
  .panel { padding-inline: 0.8rem; }
  .findings { display: block; }
  .findings nav { margin-bottom: 0.6rem; padding: 0 0 0.6rem; border-right: 0; border-bottom: 1px solid var(--line); }
  dl { display: block; }
  .members tr { display: block; padding: 0.15rem 0; }
  .members td { display: inline; padding-right: 0.3rem; }
  .members td:last-child { display: block; color: var(--quiet); }
  .members, .steps, dd .scrolls, dd.scrolls { max-height: 60vh; }
  dt { margin-top: 0.4rem; font-size: 0.87rem; }
  .what code { display: block; }
  .when { position: absolute; top: 0.4rem; right: 0.25rem; }
}
`;
