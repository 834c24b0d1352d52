//! Tabs around a stand-in for one room of the relay, which follows `docs/relay.md`.

use std::ops::{Index, IndexMut};

use super::*;
use crate::format::friend::Holder;

#[derive(Default)]
pub struct Table {
    guests: Vec<Guest>,
    holders: [Option<Holder>; 2],
    posts: [Option<String>; 2],
}

struct Guest {
    tab: Tab,
    is_awake: bool,
    /// While it is connected: its visit, and whether it was welcomed with the seat.
    link: Option<(Visit, bool)>,
}

impl Table {
    /// Opens `fragment` in a browser of its own, and returns the tab's number.
    pub fn open(&mut self, fragment: &str) -> usize {
        let memory = Memory::default();
        memory.contents().now = self.guests.first().and_then(|it| it.tab.site.contents().now);
        self.seat(memory.open(fragment))
    }

    pub fn seat(&mut self, tab: Tab) -> usize {
        self.guests.push(Guest { tab, is_awake: true, link: None });
        self.carry();
        self.guests.len() - 1
    }

    /// Does something in a tab, and carries all that comes of it.
    pub fn at<T>(&mut self, guest: usize, act: impl FnOnce(&mut Tab) -> T) -> T {
        let result = act(&mut self[guest]);
        self.carry();
        result
    }

    pub fn run(&mut self, guest: usize, script: &str) -> &mut Self {
        self.at(guest, |tab| _ = tab.run(script));
        self
    }

    pub fn send(&mut self, guest: usize, intent: impl Into<Intent>) -> &mut Self {
        self.at(guest, |tab| _ = tab.send(intent));
        self
    }

    /// Cuts the tab off, so that it hears nothing until it is woken.
    pub fn sleep(&mut self, guest: usize) -> &mut Self {
        self.tell(guest, RelayEvent::Down);
        (self.guests[guest].is_awake, self.guests[guest].link) = (false, None);
        self.tell_presence();
        self.carry()
    }

    pub fn wake(&mut self, guest: usize) -> &mut Self {
        self.guests[guest].is_awake = true;
        self.carry()
    }

    pub fn is_awake(&self, guest: usize) -> bool {
        self.guests[guest].is_awake
    }

    /// Lets time pass everywhere, and rings the alarms of those who are awake.
    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        for Guest { tab, is_awake, .. } in &mut self.guests {
            tab.site.wait(seconds);
            if *is_awake && tab.alarm.is_some() && tab.alarm <= tab.site.contents().now {
                tab.send(Intent::Alarm);
            }
        }
        self.carry()
    }

    /// The room expires.
    pub fn erase(&mut self) {
        (self.holders, self.posts) = Default::default();
    }

    pub fn carry(&mut self) -> &mut Self {
        for _ in 0..100 {
            let mut is_quiet = true;
            for guest in 0..self.guests.len() {
                is_quiet &= !self.serve(guest);
            }
            if is_quiet {
                return self;
            }
        }
        panic!("the tabs answer each other without end");
    }

    /// False if the tab had nothing to say.
    fn serve(&mut self, guest: usize) -> bool {
        let Guest { tab, is_awake, link } = &mut self.guests[guest];
        let said = tab.unanswered.extract_if(.., |it| matches!(it, Command::Relay(_))).next();
        let Some(Command::Relay(command)) = said else {
            let Some(visit) = tab.room.filter(|_| *is_awake && link.is_none()) else {
                return false;
            };
            self.welcome(guest, visit);
            self.tell_presence();
            return true;
        };
        match (command, *link) {
            (RelayCommand::Join(_), _) => {
                *link = None;
                self.tell_presence();
            }
            (RelayCommand::Post(text), Some((visit, true))) => {
                self.posts[visit.seat] = Some(text.clone());
                self.give(visit.seat, Holder::of(visit.token));
                self.tell_each(|_, _| true, &RelayEvent::Post { seat: visit.seat, text });
            }
            (RelayCommand::Knock(text), Some(_)) => {
                self.tell_each(
                    |other, is_seated| other != guest && is_seated,
                    &RelayEvent::Knock(text),
                );
            }
            (RelayCommand::Admit(holder), Some((visit, true))) => self.give(1 - visit.seat, holder),
            _ => {}
        }
        true
    }

    fn give(&mut self, seat: usize, holder: Holder) {
        self.holders[seat] = Some(holder);
        let mut is_news = false;
        for guest in 0..self.guests.len() {
            let link = self.guests[guest].link;
            if let Some((visit, _)) = link.filter(|&(visit, had)| had != self.admits(visit)) {
                self.welcome(guest, visit);
                is_news = true;
            }
        }
        if is_news {
            self.tell_presence();
        }
    }

    fn admits(&self, visit: Visit) -> bool {
        !visit.is_watcher && self.holders[visit.seat].is_none_or(|it| it == Holder::of(visit.token))
    }

    fn welcome(&mut self, guest: usize, visit: Visit) {
        let is_seated = self.admits(visit);
        self.guests[guest].link = Some((visit, is_seated));
        self.tell(guest, RelayEvent::Welcome { is_seated, posts: self.posts.clone() });
    }

    fn tell_presence(&mut self) {
        let links = || self.guests.iter().filter_map(|guest| guest.link);
        let present =
            [0, 1].map(|seat| links().any(|(it, is_seated)| is_seated && it.seat == seat));
        self.tell_each(|_, _| true, &RelayEvent::Presence(present));
    }

    fn tell_each(&mut self, is_told: impl Fn(usize, bool) -> bool, event: &RelayEvent) {
        for guest in 0..self.guests.len() {
            if self.guests[guest].link.is_some_and(|(_, is_seated)| is_told(guest, is_seated)) {
                self.tell(guest, event.clone());
            }
        }
    }

    pub fn tell(&mut self, guest: usize, event: RelayEvent) {
        if let Some((visit, _)) = self.guests[guest].link {
            self[guest].send(OnlineIntent::Heard(visit, event));
        }
    }
}

impl Index<usize> for Table {
    type Output = Tab;

    fn index(&self, guest: usize) -> &Tab {
        &self.guests[guest].tab
    }
}

impl IndexMut<usize> for Table {
    fn index_mut(&mut self, guest: usize) -> &mut Tab {
        &mut self.guests[guest].tab
    }
}
