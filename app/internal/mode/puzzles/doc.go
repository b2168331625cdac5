// Package puzzles is the mode for a puzzle: a position to win in a given number of moves. It is one
// of a date's three, or comes from a link.
//
// Start with task.go, the puzzle and its attempt as a value, and then read puzzles.go, which plays
// it. Then entrance.go opens puzzles, describe.go fills in the screen, streak.go adds the streak
// and the result, and solution.go is "Show the solution".
//
// The player's attempt at a date's puzzle is in the save, which all tabs share. The attempt at a
// link's puzzle is in the tab's history, so the address bar never gives a move away. Both survive a
// reload and midnight. A puzzle is made only once it is opened.
//
// # How a puzzle goes
//
//   - A move that still meets the goal gets the longest defence. Any other move gets the answer
//     that refutes it, and "Try again" or Ctrl+Z goes back to just before it.
//   - The first hint shows a few tiles or a small board, and the second shows the move.
//   - After a wrong try, "Show the solution" lets the player step through the win, and explains
//     each move. The puzzle stays unsolved, and its result gains a hint.
//   - A solved puzzle names the idea of its first move, in the words that its solution has.
//   - A date counts for the streak if one of its puzzles is solved before the date ends, by the
//     device's calendar. The streak is the run of such dates up to today or yesterday.
//   - While today does not count, the next step after any solved puzzle is today's. Otherwise it is
//     the date's next. After a date's three, "Another puzzle" opens the latest earlier date that has
//     an unsolved one.
//   - A result has a red square for each wrong try, a yellow one for each hint, and a green one for
//     the solution. At most nine come before the green. A tick stands for a solved puzzle whose
//     tries this device does not have. Playing a solved puzzle again does not change its result.
//   - A puzzle leaves matches, scores and stars alone. The mode underneath waits, and a live game
//     stays connected.
//   - In another site's frame a puzzle has no streak and no result, because nothing is kept there.
//   - "Share" offers "Make this a puzzle" if the player to move has a short forced win. It does not
//     in a puzzle, in a frame, or during a scored round against the computer or a friend.
package puzzles
