//! One challenge: pose a question, judge the answer, tell the duel.
