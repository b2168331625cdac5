package screen

// An Icon is an outline drawing, as an SVG path on a 24×24 grid.
type Icon string

const (
	SpeechIcon   Icon = "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5"
	SettingsIcon Icon = "M3 7h9m6 0h3M3 17h3m6 0h9M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
	MenuIcon     Icon = "M4 6h16M4 12h16M4 18h16"
	BackIcon     Icon = "M20 12H4m7-7-7 7 7 7"
	SwapIcon     Icon = "M4 8h16l-4-4m4 12H4l4 4"
	InstallIcon  Icon = "M12 4v11m-5-5 5 5 5-5M5 20h14"
	HelpIcon     Icon = "M2.5 12a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0M9.3 9.3a2.8 2.8 0 1 1 4.2 2.5c-1 .6-1.5 1-1.5 2M12 17v.1"
	CloseIcon    Icon = "m6 6 12 12M18 6 6 18"
	PreviousIcon Icon = "m15 5-7 7 7 7"
	NextIcon     Icon = "m9 5 7 7-7 7"
	StarIcon     Icon = "m12 2.5 3 6.2 6.7.9-4.9 4.7 1.2 6.7-6-3.2-6 3.2 1.2-6.7L2.3 9.6 9 8.7z"
	SendIcon     Icon = "M21 3 3 10l7 4 4 7zM10 14l5-5"
	FlagIcon     Icon = "M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0"
	EnlargeIcon  Icon = "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5"
	PuzzleIcon   Icon = "M4 8h4.5c-2-5.5 6-5.5 4 0H17v4.5c5.5-2 5.5 6 0 4V21H4v-4.5c5 2 5-6 0-4z"
	FlameIcon    Icon = "M12 2.5c1 5 7 7 7 12.5a7 6.5 0 0 1-14 0c0-2 1-4 2.5-5 .3 1.5 1 2.3 2 2.5C9 9 9.5 5 12 2.5z"
	CalendarIcon Icon = "M4 6h16v14H4zm0 5h16M8 3v5m8-5v5"
	LinkIcon     Icon = "M10 14a4 4 0 0 0 6 0l3.5-3.5a4.2 4.2 0 0 0-6-6L12 6m2 4a4 4 0 0 0-6 0l-3.5 3.5a4.2 4.2 0 0 0 6 6L12 18"
	UndoIcon     Icon = "M8 5 4 9l4 4M4 9h10.5a5.5 5.5 0 0 1 0 11H10"
	RedoIcon     Icon = "m16 5 4 4-4 4M20 9H9.5a5.5 5.5 0 0 0 0 11H14"
	HintIcon     Icon = "M9.5 17v-1c0-2-3.5-3-3.5-7a6 6 0 0 1 12 0c0 4-3.5 5-3.5 7v1zM10 21h4"
	ReviewIcon   Icon = "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 21 21"
	PencilIcon   Icon = "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4"
	PauseIcon    Icon = "M8 5v14m8-14v14"
	NewRoundIcon Icon = "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13.5"
)
