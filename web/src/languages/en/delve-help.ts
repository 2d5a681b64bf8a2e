export const delveHelp = {
  goal: 'Reach the green light unseen. You act, then every enemy does. Nothing is left to chance.',
  things: [
    [
      'Guards, in red',
      'catch you on sight. They see straight ahead, as far as the first wall, rock, stall or shut door.',
    ],
    ['Lookouts, in yellow', 'raise the alarm, which shuts the exit for some turns.'],
    ['Dark marks', 'on the floor show a patrol’s route, or the way an enemy turns next.'],
    ['Take an enemy down', 'by stepping onto it from behind or from the side.'],
    ['Ferns', 'hide you, and no enemy enters them.'],
    ['A key', 'opens every door of its colour and shape.'],
    ['A stone', 'distracts the enemies near where it lands.'],
  ],
  touch: 'Tap a square to step towards it. Drag to look around, and pinch or scroll to zoom.',
  keys: [
    ['← ↑ → ↓', 'Move or aim'],
    ['Space', 'Wait'],
    ['T, Enter', 'Aim a stone, throw it'],
    ['Z', 'Undo'],
    ['R', 'Restart'],
    ['H', 'Hint (no par medal)'],
    ['V', 'Show or hide threats'],
    ['+ −', 'Zoom'],
  ],
};
