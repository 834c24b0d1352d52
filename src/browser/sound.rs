//! Short synthesised sounds.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::page;
use crate::state::shared::Cue;

/// Ramps are exponential, so they can only come near silence.
const SILENCE: f32 = 0.0001;

/// A tone that glides from one pitch to another while it dies away.
struct Tone {
    /// Seconds after the cue.
    start: f64,
    seconds: f64,
    hertz: (f32, f32),
    loudness: f32,
}

const fn knock(start: f64, hertz: f32) -> Tone {
    Tone { start, seconds: 0.07, hertz: (hertz, hertz / 3.0), loudness: 0.3 }
}

const fn chime(start: f64, hertz: f32) -> Tone {
    Tone { start, seconds: 0.45, hertz: (hertz, hertz), loudness: 0.14 }
}

const MOVE: &[Tone] = &[knock(0.0, 900.0)];
const CAPTURE: &[Tone] = &[knock(0.0, 900.0), knock(0.11, 1500.0), knock(0.17, 1800.0)];
/// C, E, G and the C above.
const WIN: &[Tone] =
    &[chime(0.0, 523.25), chime(0.11, 659.25), chime(0.22, 783.99), chime(0.33, 1046.5)];
const ALARM: &[Tone] = &[chime(0.0, 880.0), chime(0.2, 880.0), chime(0.4, 880.0)];

/// Silent where the browser has no audio, or does not allow it yet.
pub fn play(cue: Cue) {
    thread_local!(static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() });
    let tones = match cue {
        Cue::Move => MOVE,
        Cue::Capture => CAPTURE,
        Cue::Win => WIN,
        Cue::Alarm => ALARM,
    };
    CONTEXT.with(|context| {
        let Some(context) = context.get_or_init(|| AudioContext::new().ok()) else { return };
        // A context that was made before the first tap starts suspended.
        drop(context.resume().map(page::ignore));
        drop(tones.iter().try_for_each(|tone| sound(context, tone)));
    });
}

fn sound(context: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    let start = context.current_time() + tone.start;
    let end = start + tone.seconds;
    let (oscillator, gain) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator
        .frequency()
        .set_value_at_time(tone.hertz.0, start)?
        .exponential_ramp_to_value_at_time(tone.hertz.1, end)?;
    gain.gain()
        .set_value_at_time(tone.loudness, start)?
        .exponential_ramp_to_value_at_time(SILENCE, end)?;
    oscillator.connect_with_audio_node(&gain)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
