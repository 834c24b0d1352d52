//! Carries out the requests for saves, and tells the other tabs of every change.

use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, MessageEvent};

use crate::browser::database::{Table, Transaction};
use crate::state::Intent;
use crate::state::shared::store::{
    Consequence, Listing, Operation, PREFIX, Reply, Request, Saves, Stored, Ticket, Written,
};
use crate::ui::context::Dispatch;

thread_local! {
    static TABS: Option<BroadcastChannel> = BroadcastChannel::new("laukums").ok();
}

pub fn connect(dispatch: Dispatch) {
    let heard = move |event: MessageEvent| {
        dispatch.send(Intent::SavesChanged(event.data().as_string().unwrap_or_default()));
    };
    let heard = Closure::<dyn Fn(MessageEvent)>::new(heard).into_js_value();
    TABS.with(|tabs| tabs.iter().for_each(|it| it.set_onmessage(Some(heard.unchecked_ref()))));
}

pub fn run(dispatch: Dispatch, ticket: Ticket, request: Request) {
    spawn_local(async move {
        let reply = match request {
            Request::Read(prefixes) => Reply::Found(read(&prefixes, true).await),
            Request::List => Reply::Found(read(&[PREFIX.to_owned()], false).await),
            Request::Change(operations) => Reply::Changed(change(&operations).await),
        };
        dispatch.send(Intent::DatabaseReplied(ticket, reply));
    });
}

async fn read(prefixes: &[String], with_texts: bool) -> Option<Saves> {
    let (mut saves, mut asked) = (Saves::default(), Vec::new());
    let transaction = Transaction::begin(false).await?;
    for prefix in prefixes {
        let texts =
            if with_texts { Some(transaction.get_all(Table::Saves, prefix)?) } else { None };
        asked.push((texts, transaction.get_all(Table::Listings, prefix)?));
    }
    if let Some((_, last)) = asked.last() {
        last.answered().await?;
    }
    for (texts, listings) in asked {
        let mut texts = texts.map_or(Some(Vec::new()), |it| it.texts())?.into_iter();
        for line in listings.lines()?.lines() {
            let text = texts.next().unwrap_or_default().into();
            saves.insert(Stored { listing: Listing::read(line), text });
        }
    }
    Some(saves)
}

async fn change(operations: &[Operation]) -> Vec<Written> {
    // Where there is no room for all, there may be for some.
    let (mut written, mut batch) = (Vec::new(), operations.len());
    while written.len() < operations.len() {
        let rest = &operations[written.len()..];
        let Some(transaction) = Transaction::begin(true).await else { break };
        batch = batch.min(rest.len());
        match apply(transaction, &rest[..batch]).await {
            Some(done) => (written, batch) = ([written, done].concat(), 2 * batch),
            None if batch > 1 => batch /= 2,
            None => written.push(Written::Refused),
        }
    }
    if written.contains(&Written::Done) {
        let prefix = if let [only] = operations { only.key() } else { PREFIX };
        TABS.with(|tabs| drop(tabs.as_ref().map(|it| it.post_message(&prefix.into()))));
    }
    written.resize(operations.len(), Written::Refused);
    written
}

/// All of them or, with `None`, none.
async fn apply(transaction: Transaction, operations: &[Operation]) -> Option<Vec<Written>> {
    let asked = operations.iter().map(|it| transaction.get(Table::Listings, it.key()));
    let asked = asked.collect::<Option<Vec<_>>>()?;
    asked.last()?.answered().await?;
    let written = operations.iter().zip(asked).map(|(operation, old)| {
        let (key, consequence) =
            (operation.key(), operation.consequence(old.text().as_deref().map(Listing::read)));
        match &consequence {
            Consequence::Nothing | Consequence::Conflict => {}
            Consequence::Put(listing, text) => {
                transaction.put(Table::Listings, key, &listing.write())?;
                text.map_or(Some(()), |text| transaction.put(Table::Saves, key, text))?;
            }
            Consequence::Remove => {
                transaction.remove(Table::Listings, key)?;
                transaction.remove(Table::Saves, key)?;
            }
        }
        Some(consequence.outcome())
    });
    let Some(written) = written.collect() else {
        transaction.abort();
        return None;
    };
    transaction.commit().await.and(Some(written))
}
