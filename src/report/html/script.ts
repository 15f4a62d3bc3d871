/**
 * Runs in the reader's browser. It only shows, hides and marks what the page already holds, and never builds markup.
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
  const mentions = all('[data-resource]');
  let hazard = 0;
  let stage = 0;

  function showHazard(index) {
    const mark = (shown) => {
      for (const part of [accounts[hazard], drawings[hazard]]) part?.toggleAttribute('hidden', !shown);
      choices[hazard]?.setAttribute('aria-current', String(shown));
    };
    mark(false);
    hazard = index;
    mark(true);
    const involved = new Set(accounts[hazard]?.dataset.resources.split(' '));
    for (const mention of mentions) mention.classList.toggle('involved', involved.has(mention.dataset.resource));
    for (const list of all('.stage .scrolls')) list.scrollTop = 0;
    showStage(stage);
  }

  function showStage(index) {
    if (!stages[index]) return;
    stage = index;
    stages.forEach((item, place) => {
      item.classList.toggle('current', place === stage);
      item.classList.toggle('done', place < stage);
      item.querySelector('.stage-title').setAttribute('aria-expanded', String(place === stage));
      item.querySelector('.stage-body').hidden = place !== stage;
    });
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
    input.addEventListener('input', () => {
      const words = input.value.toLowerCase().split(' ');
      for (const item of document.getElementById(input.dataset.filters).children) {
        const text = item.textContent.toLowerCase();
        item.hidden = !words.every((word) => text.includes(word));
      }
    });
  }
  showHazard(0);
});
`;
