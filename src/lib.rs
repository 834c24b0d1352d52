//! Tic-tac-toe on any board and Go: the rules, the opponents and the page.
