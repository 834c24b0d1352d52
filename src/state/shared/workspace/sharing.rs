//! Handing games out: as a link, as SGF, and all of them in one file.

use super::Workspace;
use crate::engine::{Game, Relation, go};
use crate::format::link::{self, Link};
use crate::format::{save, sgf};
use crate::state::shared::{
    Change, Command, Download, Errand, OpenDocument, Outcome, Route, store,
};

impl Workspace {
    /// Shares a link to the document on the screen.
    pub fn share_shown(&mut self) {
        let Some(open) = self.shown() else { return };
        let is_finished = open.session().go().is_some_and(go::Game::is_over);
        match &open.current().friend {
            // A game that is over is shared as a record, once the friend has been told.
            Some(friend) if !friend.is_sent || !is_finished => self.send_message(),
            _ if open.document.collection().is_some() => self.ask(Errand::ShareCollection),
            _ => self.share_games(open.session().shared(), Vec::new()),
        }
    }

    /// Shares the last message to the friend.
    pub fn send_message(&mut self) {
        let Some(open) = self.shown_mut() else { return };
        let Some(friend) = &mut open.current_mut().friend else { return };
        friend.is_sent = true;
        let payload = friend.message.clone().unwrap_or_default();
        open.note(Change::Aside);
        self.command(Command::Share(self.address_of(&payload)));
    }

    /// Shares these games as the document on the screen, and notes the link, so that it is no news
    /// if it is ever opened here.
    pub fn share_games(&mut self, game: Game, others: Vec<Game>) {
        let Some(open) = self.shown_mut() else { return };
        let links = open.identity.links.get_or_insert_default();
        let relation = link::read(&links.last).ok().and_then(|(_, last)| last.relation(&game));
        let takes_back = matches!(relation, Some(Relation::Behind | Relation::Diverged));
        let revision = links.revision.saturating_add(takes_back.into());
        let payload = link::write_shared(&Link {
            revision,
            others,
            ..Link::new(open.identity.lineage, game)
        });
        links.follow(&payload, revision);
        open.note(Change::Aside);
        self.command(Command::Share(self.address_of(&payload)));
    }

    /// The whole link with this payload.
    pub fn address_of(&self, payload: &str) -> String {
        format!("{}{}", self.host.address, Route::link(payload))
    }

    /// Hands out an SGF file under the name of the game on the screen. `write` is given its date.
    pub fn download_sgf(
        &mut self,
        write: impl FnOnce(&OpenDocument, &str) -> Option<String>,
    ) -> Option<()> {
        let open = self.shown()?;
        let date = self.date(open.identity.created);
        let name = sgf::file_name(open.session().go()?, open.identity.file.as_deref(), &date);
        let text = write(open, &date)?;
        self.command(Command::Download(Download {
            name,
            media_type: "application/x-go-sgf",
            text,
        }));
        Some(())
    }

    /// Hands out every stored game in one file, those that we cannot read included.
    pub fn export(&mut self) {
        self.read(vec![store::PREFIX.to_owned()], |workspace, saves| {
            let progress = workspace.has_progress().then(|| workspace.progress());
            let text = save::write_export(saves.0.into_values().collect(), progress);
            let name = format!("laukums-{}.json", workspace.date(workspace.now));
            workspace.command(Command::Download(Download {
                name,
                media_type: "application/json",
                text,
            }));
            Ok(Outcome::default())
        });
    }
}
