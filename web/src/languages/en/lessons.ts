/** A title and a tip for each of the engine's lessons, in their order. lessons.test.ts holds each tip to its board. */
export const lessons = {
  'first-steps': [
    'First steps',
    'Tap an arrow to move, and head for the green light. The guard sees every red square: go round.',
  ],
  corners: ['Corners', 'Sight runs in a straight line and never turns a corner.'],
  blockers: ['Cover', 'Nobody sees through a rock or a stall. Pass behind the one here.'],
  takedown: ['Takedown', 'Step onto a guard from behind or from the side to take them down. Never from the front.'],
  turner: ['Patience', 'This guard turns after every second move of yours. Waiting counts as a move.'],
  patrol: [
    'The patrol',
    'The dotted line is the guard’s route. After each of your moves they take a step, or turn round at its end.',
  ],
  hiding: ['In the ferns', 'Nobody sees you among the ferns, even on a red square. Let the danger pass.'],
  keys: ['Lock and key', 'Picking up a key opens every door of its colour and shape.'],
  'open-doors': ['Open doors', 'A shut door stops sight too. Once it opens, whoever is behind it can see through.'],
  stones: [
    'A stone’s throw',
    'Pick up the stone, tap Stone and throw it near the guard. They watch nothing for a few turns.',
  ],
  lookout: [
    'The lookout',
    'A lookout in yellow does not catch you on sight, but the alarm shuts the exit for a while.',
  ],
  finale: ['All together', 'Guards, a lookout, ferns, a stone and a key, all at once. Undo is free.'],
};
