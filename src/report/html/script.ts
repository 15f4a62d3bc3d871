/**
 * Runs in the reader's browser. It only shows, hides and marks what the page already holds, and never parses text as markup.
 * It is text, so that no bundler can change it; a test lints it.
 */
export const SCRIPT = `
'use strict';
document.documentElement.classList.add('live');
document.addEventListener('DOMContentLoaded', () => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const accounts = all('#accounts > article');
  const drawings = all('#drawings > div');
  const choices = all('#hazards button');
  const stages = all('.stage');
  const PAGE = 100;
  let hazard = 0;
  let stage = 0;
  let involved = new Set();

  // A browser takes seconds to lay out thousands of rows, so a list shows a page of them, and more on request.
  function showRows(list, wanted, most = PAGE) {
    list.querySelector(':scope > .rest')?.remove();
    let found = 0;
    for (const row of [...list.children]) {
      const pinned = row.classList.toggle('involved', involved.has(row.dataset.resource));
      row.toggleAttribute('hidden', !pinned && !(wanted(row) && ++found <= most));
    }
    if (found <= most) return;
    const rest = Object.assign(document.createElement('li'), { className: 'rest' });
    const button = rest.appendChild(document.createElement('button'));
    button.textContent = 'Show more (' + (found - most).toLocaleString('en') + ' left)';
    button.addEventListener('click', () => showRows(list, wanted, most * 4));
    list.append(rest);
  }

  function showHazard(index) {
    const mark = (shown) => {
      for (const part of [accounts[hazard], drawings[hazard]]) part?.toggleAttribute('hidden', !shown);
      choices[hazard]?.setAttribute('aria-current', String(shown));
    };
    mark(false);
    hazard = index;
    mark(true);
    involved = new Set(accounts[hazard]?.dataset.resources.split(' '));
    showStage(stage);
  }

  function showStage(index) {
    if (!stages[index]) return;
    stage = index;
    for (const list of stages[stage].querySelectorAll('.scrolls')) showRows(list, () => true);
    stages.forEach((item, place) => {
      item.classList.toggle('current', place === stage);
      item.classList.toggle('done', place < stage);
      item.querySelector('.stage-title').setAttribute('aria-expanded', String(place === stage));
      item.querySelector('.stage-body').hidden = place !== stage;
    });
    for (const list of stages[stage].querySelectorAll('.scrolls')) list.scrollTop = 0;
    for (const row of drawings[hazard]?.querySelectorAll('[data-stages]') ?? []) {
      row.classList.toggle('current', row.dataset.stages.split(' ').includes(String(stage + 1)));
    }
    document.getElementById('position').textContent = 'Stage ' + (stage + 1) + ' of ' + stages.length;
    document.getElementById('previous').setAttribute('aria-disabled', String(stage === 0));
    document.getElementById('next').setAttribute('aria-disabled', String(stage === stages.length - 1));
  }

  choices.forEach((choice, index) => choice.addEventListener('click', () => showHazard(index)));
  all('.stage-title').forEach((title, index) => title.addEventListener('click', () => showStage(index)));
  document.getElementById('previous')?.addEventListener('click', () => showStage(stage - 1));
  document.getElementById('next')?.addEventListener('click', () => showStage(stage + 1));
  document.addEventListener('keydown', (event) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const meantOtherwise = event.altKey || event.ctrlKey || event.metaKey || event.target.matches('input');
    if (move && !meantOtherwise) showStage(stage + move);
  });
  for (const input of all('[data-filters]')) {
    const filter = () => {
      const words = input.value.toLowerCase().split(' ');
      const wanted = (row) => words.every((word) => row.textContent.toLowerCase().includes(word));
      showRows(document.getElementById(input.dataset.filters), wanted);
    };
    input.addEventListener('input', filter);
    filter();
  }
  showHazard(0);
  document.documentElement.classList.add('ready');
});
`;
