'use strict';

// A mark's data-replay names the film that its run's screen is to show.
function replay(mark) {
  const film = document.getElementById(mark.dataset.replay);
  for (const other of film.parentNode.children) {
    other.hidden = other !== film;
  }
  for (const other of film.closest('.run').querySelectorAll('[data-replay]')) {
    other.setAttribute('aria-pressed', other.dataset.replay === film.id);
  }
  film.scrollIntoView({ block: 'nearest' });
}

for (const mark of document.querySelectorAll('[data-replay]')) {
  // SVG paints in order, so a later mark would cover this one's outline.
  if (mark.matches('.cell, circle')) {
    mark.parentNode.append(mark);
  }
  if (mark.matches('.cell')) {
    const pip = document.createElementNS(mark.namespaceURI, 'circle');
    pip.setAttribute('class', 'pip');
    pip.setAttribute('cx', mark.x.baseVal.value + mark.width.baseVal.value / 2);
    pip.setAttribute('cy', mark.y.baseVal.value + mark.height.baseVal.value / 2);
    pip.setAttribute('r', 3);
    mark.after(pip);
  }
  mark.addEventListener('click', () => replay(mark));
  mark.addEventListener('keydown', event => {
    if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      replay(mark);
    }
  });
}

function unfold() {
  const run = document.getElementById(location.hash.slice(1));
  if (run) {
    run.open = true;
  }
}

addEventListener('hashchange', unfold);
unfold();
