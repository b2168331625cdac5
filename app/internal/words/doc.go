// Package words holds every sentence that a player reads, and chooses the right one for what has
// happened. Start with words.go, and then read status.go.
//
// A language is one JSON file in the folder languages. It maps each key to a whole sentence with
// named blanks, such as "{name} wins!". A sentence with a count has one text for each of the
// language's plural forms.
//
// To correct a translation, edit its file. To add a language, copy en.json under the new tag. The
// file context.tsv says where each sentence appears, and glossary.tsv has the games' names and
// terms. "make test" checks a file's keys and blanks, and that its text fits a small phone. The
// translations are model-written, and no native speaker has checked them.
//
// A sentence that teaches has a test that reads it as a player would: loss_test.go for how a round
// was lost, hint_test.go for hints, and never_test.go for Classic's help. Whoever rewords one in
// English must reword it there too.
//
// Every "win in 3" counts only the moves of the side to move. Sentences name places and never
// colours, so that they also work by ear. "Read the board" takes at most 120 words.
package words
