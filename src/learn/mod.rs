//! What teaches the game: the rule book, the guided duel and the puzzles.
