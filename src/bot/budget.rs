//! When a search must stop.

/// An allowance of work or of time.
#[derive(Clone, Copy)]
pub struct Budget<'a>(Limit<'a>);

#[derive(Clone, Copy)]
enum Limit<'a> {
    Work(u64),
    Time { start: f64, millis: f64, clock: &'a dyn Fn() -> f64 },
}

impl<'a> Budget<'a> {
    /// So many nodes or playouts. With a fixed seed, the search is then repeatable.
    pub fn work(amount: u64) -> Self {
        Self(Limit::Work(amount.max(1)))
    }

    /// So many milliseconds from now on `clock`, which reads in milliseconds.
    pub fn time(millis: u32, clock: &'a dyn Fn() -> f64) -> Self {
        Self(Limit::Time { start: clock(), millis: f64::from(millis.max(1)), clock })
    }

    /// The share that is gone after `work` nodes or playouts; 1 or more means stop.
    pub(crate) fn used(&self, work: u64) -> f32 {
        match self.0 {
            Limit::Work(amount) => (work as f64 / amount as f64) as f32,
            Limit::Time { start, millis, clock } => ((clock() - start) / millis) as f32,
        }
    }
}
