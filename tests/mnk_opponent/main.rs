//! The tic-tac-toe opponent, through its public interface.
#![cfg(not(target_arch = "wasm32"))]

mod hard;
mod levels;
mod minimax;
mod trials;
