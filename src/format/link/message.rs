//! What a link to a friend says beside its game.
//!
//! The message is the secret as 16 × choice(256), a flag if it is the inviter's, its serial, the
//! serial last read, the agreements, its offer, optionally the clock, and as text the last message
//! of the game before. Its seats are its reader's.
//!
//! A holder of a seat is the first 8 bytes of its token's SHA-256, and a seal is a number of plies
//! and 4 bytes.

use super::bits::{Reader, Writer};
use crate::analysis::Place;
use crate::engine::{Size, TimeControl};
use crate::format::friend::{
    Holder, Key, Message, News, Offer, Participation, Pass, Seal, Seals, SeatPass, Seats,
    TimeReport,
};

const STANDINGS: [Participation; 4] =
    [Participation::Invited, Participation::Seated, Participation::Outsider, Participation::Asking];
const NEWS: [News; 6] =
    [News::Move, News::Round, News::Request, News::Count, News::Answer, News::Result];

pub(super) fn write(out: &mut Writer, size: Size, message: &Message) {
    write_bytes(out, &message.secret.0.to_be_bytes());
    out.flag(message.is_from_host);
    for count in [message.serial, message.heard, message.agreements] {
        out.number(count as usize);
    }
    write_offer(out, size, message.offer.as_ref());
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
    Some(Message {
        secret: Key(read_bytes(input, 16)?),
        is_from_host: input.flag()?,
        serial: number(input)?,
        heard: number(input)?,
        agreements: number(input)?,
        offer: read_offer(input, size)?,
        time: input.optional(read_time)?,
        previous: input.text()?,
        seats: None,
        pass: None,
    })
}

pub(super) fn write_seats(out: &mut Writer, seats: &Seats) {
    write_bytes(out, &seats.writer.0.to_be_bytes());
    for holder in [seats.reader, seats.refused] {
        out.flag(holder.is_some());
        holder.iter().for_each(|holder| write_bytes(out, &holder.0.to_be_bytes()));
    }
    out.number(seats.admissions as usize);
    out.flag(seats.is_asking);
    out.flag(seats.is_called_off);
    out.number(seats.reader_left as usize);
    for seal in [seats.writer_seals, seats.reader_seals].iter().flat_map(|it| [it.line, it.offer]) {
        out.flag(seal.is_some());
        if let Some(Seal { plies, digest }) = seal {
            out.number(plies);
            write_bytes(out, &digest.to_be_bytes());
        }
    }
}

pub(super) fn read_seats(input: &mut Reader) -> Option<Seats> {
    let holder = |input: &mut Reader| Some(Holder(read_bytes(input, 8)? as u64));
    Some(Seats {
        writer: holder(input)?,
        reader: input.optional(holder)?,
        refused: input.optional(holder)?,
        admissions: number(input)?,
        is_asking: input.flag()?,
        is_called_off: input.flag()?,
        reader_left: number(input)?,
        writer_seals: read_seals(input)?,
        reader_seals: read_seals(input)?,
    })
}

fn read_seals(input: &mut Reader) -> Option<Seals> {
    let seal = |input: &mut Reader| {
        Some(Seal { plies: input.number()?, digest: read_bytes(input, 4)? as u32 })
    };
    Some(Seals { line: input.optional(seal)?, offer: input.optional(seal)? })
}

pub(super) fn write_pass(out: &mut Writer, size: Size, pass: &Pass) {
    out.flag(*pass != Pass::Watch);
    let Pass::Seat(pass) = pass else { return };
    write_bytes(out, &pass.token.0.to_be_bytes());
    out.one_of(&STANDINGS, &pass.standing);
    out.flag(pass.own_admissions.is_some());
    pass.own_admissions.iter().for_each(|&admissions| out.number(admissions as usize));
    write_offer(out, size, pass.offered.as_ref());
    out.flag(pass.unsent.is_some());
    pass.unsent.iter().for_each(|news| out.one_of(&NEWS, news));
}

pub(super) fn read_pass(input: &mut Reader, size: Size) -> Option<Pass> {
    if !input.flag()? {
        return Some(Pass::Watch);
    }
    Some(Pass::Seat(SeatPass {
        token: Key(read_bytes(input, 16)?),
        standing: input.one_of(&STANDINGS)?,
        own_admissions: input.optional(number)?,
        offered: read_offer(input, size)?,
        unsent: input.optional(|input| input.one_of(&NEWS))?,
    }))
}

fn write_offer(out: &mut Writer, size: Size, offer: Option<&Offer>) {
    match offer {
        None => out.number(0),
        Some(Offer::Undo) => out.number(1),
        Some(Offer::Resume) => out.number(2),
        Some(Offer::Count(dead)) => {
            out.number(3);
            out.points(size, Place::set(dead, size));
        }
    }
}

fn read_offer(input: &mut Reader, size: Size) -> Option<Option<Offer>> {
    Some(match input.number()? {
        0 => None,
        1 => Some(Offer::Undo),
        2 => Some(Offer::Resume),
        3 => Some(Offer::Count(input.points(size)?.iter().map(Place::from).collect())),
        _ => return None,
    })
}

fn write_bytes(out: &mut Writer, bytes: &[u8]) {
    bytes.iter().for_each(|&byte| out.choice(byte.into(), 256));
}

fn read_bytes(input: &mut Reader, count: usize) -> Option<u128> {
    (0..count).try_fold(0, |bits, _| Some(bits << 8 | input.choice(256)? as u128))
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
