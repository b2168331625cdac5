// Package components is tic-tac-toe as go-app components.
//
// [Game] is a whole game to put on any page. To keep the position and the score yourself, use
// [Board], [Status] and [ScoreBoard], as app/example/page.go does. A [Tile] is one cell of a board.
//
// All five need [Stylesheet] on the page, and can be given a [Language] and a [Theme]. None of them
// touches storage, the address, or keys that are pressed elsewhere on the page.
//
// To read the source, start with tile.go and board.go. Then read status.go and scoreboard.go, and
// last game.go, which keeps a match.
//
// # Colours
//
// To recolour the components, set these CSS variables on any element around them:
//
//	--ttt-x, --ttt-o             each side's marks, strokes, score card and confetti
//	--ttt-x-soft, --ttt-o-soft   the tints of those two, which are derived unless they are set
//	--ttt-page                   the background
//	--ttt-surface                the board, the cards and the buttons
//	--ttt-ink, --ttt-muted       text, and quieter text
//	--ttt-grid, --ttt-edge       the board's lines, and borders
//	--ttt-good                   the filled button, and a better move in a review
//	--ttt-note                   a hint
package components
