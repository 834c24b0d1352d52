//! What a link to a friend says beside its game.

use super::bits::{Reader, Writer};
use crate::analysis::Place;
use crate::engine::{Size, TimeControl};
use crate::format::friend::{Key, Message, Offer, TimeReport};

pub(super) fn write(out: &mut Writer, size: Size, message: &Message) {
    for byte in message.secret.0.to_be_bytes() {
        out.choice(byte.into(), 256);
    }
    out.flag(message.is_from_host);
    for count in [message.serial, message.heard, message.agreements] {
        out.number(count as usize);
    }
    match &message.offer {
        None => out.number(0),
        Some(Offer::Undo) => out.number(1),
        Some(Offer::Resume) => out.number(2),
        Some(Offer::Count(dead)) => {
            out.number(3);
            out.points(size, Place::set(dead, size));
        }
    }
    out.flag(message.time.is_some());
    if let Some(TimeReport { control, left, is_paused }) = message.time {
        out.number(control.main_seconds().into());
        out.flag(matches!(control, TimeControl::ByoYomi { .. }));
        match control {
            TimeControl::Fischer { increment, .. } => out.number(increment.into()),
            TimeControl::ByoYomi { periods, period, .. } => {
                out.number(periods.into());
                out.number(period.get().into());
            }
        }
        out.number(left as usize);
        out.flag(is_paused);
    }
    out.text(message.previous.as_deref());
}

pub(super) fn read(input: &mut Reader, size: Size) -> Option<Message> {
    let secret = (0..16).try_fold(0, |bits, _| Some(bits << 8 | input.choice(256)? as u128))?;
    Some(Message {
        secret: Key(secret),
        is_from_host: input.flag()?,
        serial: number(input)?,
        heard: number(input)?,
        agreements: number(input)?,
        offer: match input.number()? {
            0 => None,
            1 => Some(Offer::Undo),
            2 => Some(Offer::Resume),
            3 => Some(Offer::Count(input.points(size)?.iter().map(Place::from).collect())),
            _ => return None,
        },
        time: input.optional(read_time)?,
        previous: input.text()?,
    })
}

fn read_time(input: &mut Reader) -> Option<TimeReport> {
    let main = number(input)?;
    let control = match input.flag()? {
        false => TimeControl::Fischer { main, increment: number(input)? },
        true => TimeControl::ByoYomi {
            main,
            periods: number(input)?,
            period: number::<u16>(input)?.try_into().ok()?,
        },
    };
    Some(TimeReport { control, left: number(input)?, is_paused: input.flag()? })
}

fn number<T: TryFrom<usize>>(input: &mut Reader) -> Option<T> {
    input.number()?.try_into().ok()
}
