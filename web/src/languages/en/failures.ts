/** For a code that has no text of its own. The server's English words then say more. */
export const failures = {
  refused: 'That was not accepted.',
  failed: 'Something went wrong. Reload the page and try again.',
};
