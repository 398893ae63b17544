// The limits on stored events. bingo/limits.py repeats them for the manual, and a test compares the two.
export const MOST_EVENTS = 30;
export const MOST_PICTURES = 60;
export const MOST_PICTURE_MEGABYTES = 25; // of an image file, before it is scaled down
export const MOST_STAGES = 60;
export const LAST_CARD = 5_000;
