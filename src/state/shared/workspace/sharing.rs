//! Handing games out: as a link, as a record, and all of them in one file.

use super::Workspace;
use crate::engine::Game;
use crate::format::link::{self, Link};
use crate::format::save::export;
use crate::format::sgf;
use crate::state::shared::{
    Change, Command, Download, Errand, Identity, OpenDocument, Outcome, Refusal, Response, Route,
    store,
};
use crate::text::t;

/// Firefox takes no longer address.
const LONGEST_ADDRESS: usize = 1 << 20;

/// A file's ending, and its media type.
type RecordType = (&'static str, &'static str);

pub const SGF: RecordType = ("sgf", "application/x-go-sgf");
pub const PSQ: RecordType = ("psq", "application/octet-stream");

impl Workspace {
    /// Shares a link to the document on the screen.
    pub fn share_shown(&mut self) -> Response {
        let Some(open) = self.shown() else { return Ok(Outcome::default()) };
        match (open.kept(), open.has_members() || open.is_set()) {
            (Some(_), _) => self.queue(Errand::ShareWithWatchers),
            (_, true) => self.queue(Errand::ShareMembers),
            _ => return self.share_game(),
        }
        Ok(Outcome::default())
    }

    /// Shares the game on the screen, as far as a link shows it.
    pub fn share_game(&mut self) -> Response {
        let Some(open) = self.shown() else { return Ok(Outcome::default()) };
        let game = open.session().shared();
        let is_whole = game.nodes() == open.session().game().nodes();
        self.share_games(game, Vec::new(), is_whole)
    }

    /// Shares these games as the document on the screen.
    pub fn share_games(&mut self, game: Game, others: Vec<Game>, is_whole: bool) -> Response {
        let address = self.link_to(game, others, is_whole)?;
        self.command(Command::Share(address));
        Ok(Outcome::default())
    }

    /// The link to these games as the document on the screen, unless it could not be opened.
    pub fn link_to(
        &mut self,
        game: Game,
        others: Vec<Game>,
        is_whole: bool,
    ) -> Result<String, Refusal> {
        let identity = self.shown().map(|open| open.identity.clone()).unwrap_or_default();
        let (Identity { lineage, ancestry, .. }, title) =
            (identity, self.shown().and_then(OpenDocument::title));
        let link = Link { ancestry, others, title, ..Link::new(lineage, game) };
        let address = self.address_of(&link::write_record(&link));
        if address.len() > LONGEST_ADDRESS || !link.is_within_limits() {
            return Err(t!(link_impossible));
        }
        // What stays behind must not count as sent, or a link that comes back would replace it.
        if let Some(open) = self.shown_mut().filter(|_| !is_whole) {
            open.note(Change::Tried);
        }
        Ok(address)
    }

    /// The whole link with this payload.
    pub fn address_of(&self, payload: &str) -> String {
        self.whole_address(&Route::link(payload))
    }

    pub fn whole_address(&self, fragment: &str) -> String {
        format!("{}{fragment}", self.host.address)
    }

    /// Hands out a file of this type under the name of the game on the screen. `write` is given its
    /// date. Returns its text.
    pub fn download_record(
        &mut self,
        (ending, media_type): RecordType,
        write: impl FnOnce(&OpenDocument, &str) -> Option<String>,
    ) -> Option<String> {
        let open = self.shown()?;
        let (date, game) = (self.date(open.identity.created), open.session().game());
        let name = match &open.identity.title {
            Some(title) => sgf::plain_name(title, ending),
            None => sgf::file_name(game, open.identity.file.as_deref(), &date, ending),
        };
        let text = write(open, &date)?;
        self.command(Command::Download(Download { name, media_type, text: text.clone() }));
        Some(text)
    }

    /// Hands out every stored game in one file, those that we cannot read included.
    pub fn export(&mut self) {
        self.read(vec![store::PREFIX.to_owned()], |workspace, saves| {
            let progress = workspace.progress().texts();
            let conflicts = workspace.outbox.iter().filter(|pending| pending.is_in_conflict());
            let all = saves.0.iter().chain(conflicts.map(|pending| &pending.write.stored));
            let kept = all.filter(|stored| stored.listing.deleted.is_none());
            let text = export::write(kept.map(|stored| &*stored.text).collect(), progress);
            let name = format!("laukums-{}.json", workspace.date(workspace.now));
            let media_type = "application/json";
            workspace.command(Command::Download(Download { name, media_type, text }));
            if workspace.is_readable { Ok(Outcome::default()) } else { Err(t!(export_partial)) }
        });
    }
}
