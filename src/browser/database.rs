//! IndexedDB, as tables of texts by key.

use std::cell::RefCell;

use js_sys::{Array, Function, Object, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{
    IdbDatabase, IdbKeyRange, IdbRequest, IdbTransaction, IdbTransactionMode as Mode, window,
};

const NAME: &str = "laukums";

/// Safari has been known to leave a request to open unanswered.
const PATIENCE_MILLIS: i32 = 8000;

#[derive(Clone, Copy)]
pub enum Table {
    Saves,
    Listings,
}

/// Transactions are carried out in the order in which they were begun.
pub struct Transaction(IdbTransaction);

pub struct Request(IdbRequest);

thread_local! {
    static CONNECTION: RefCell<Option<Promise>> = RefCell::default();
}

impl Table {
    const ALL: [Self; 2] = [Self::Saves, Self::Listings];

    fn name(self) -> &'static str {
        ["saves", "listings"][self as usize]
    }
}

impl Transaction {
    /// `None` if the database is blocked or broken.
    pub async fn begin(writes: bool) -> Option<Self> {
        let tables: Array = Table::ALL.iter().map(|table| JsValue::from(table.name())).collect();
        let mode = if writes { Mode::Readwrite } else { Mode::Readonly };
        // The browser closes the connection when the site's data is cleared, and Safari at will.
        for _ in 0..2 {
            let opening = CONNECTION.with_borrow_mut(|it| it.get_or_insert_with(connect).clone());
            let database: Option<IdbDatabase> =
                opening.clone().await.ok().map(JsCast::unchecked_into);
            let begin =
                |it: &IdbDatabase| it.transaction_with_str_sequence_and_mode(&tables, mode).ok();
            if let Some(transaction) = database.as_ref().and_then(begin) {
                return Some(Self(transaction));
            }
            CONNECTION.with_borrow_mut(|known| known.take_if(|it| Object::is(it, &opening)));
            database?;
        }
        None
    }

    pub fn get(&self, table: Table, key: &str) -> Option<Request> {
        self.0.object_store(table.name()).ok()?.get(&key.into()).ok().map(Request)
    }

    /// The texts whose keys begin with `prefix`, in the order of those.
    pub fn get_all(&self, table: Table, prefix: &str) -> Option<Request> {
        let range = IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{FFFF}").into()).ok()?;
        self.0.object_store(table.name()).ok()?.get_all_with_key(&range).ok().map(Request)
    }

    pub fn put(&self, table: Table, key: &str, text: &str) -> Option<()> {
        self.0
            .object_store(table.name())
            .ok()?
            .put_with_key(&text.into(), &key.into())
            .ok()
            .map(drop)
    }

    pub fn remove(&self, table: Table, key: &str) -> Option<()> {
        self.0.object_store(table.name()).ok()?.delete(&key.into()).ok().map(drop)
    }

    /// `None` if nothing was changed after all.
    pub async fn commit(self) -> Option<()> {
        let ending = Promise::new(&mut |resolve, reject| {
            self.0.set_oncomplete(Some(&resolve));
            self.0.set_onabort(Some(&reject));
        });
        ending.await.ok().map(drop)
    }

    pub fn abort(self) {
        drop(self.0.abort());
    }
}

impl Request {
    /// Once it is answered, so are all that were made before it.
    pub async fn answered(&self) -> Option<()> {
        Promise::new(&mut |resolve, reject| self.notify(&resolve, &reject)).await.ok().map(drop)
    }

    pub fn text(&self) -> Option<String> {
        self.0.result().ok()?.as_string()
    }

    pub fn texts(&self) -> Option<Vec<String>> {
        self.array()?.iter().map(|text| text.as_string()).collect()
    }

    /// The same as the lines of one text, which is far quicker to hand over than thousands.
    pub fn lines(&self) -> Option<String> {
        self.array()?.join("\n").as_string()
    }

    fn array(&self) -> Option<Array> {
        self.0.result().ok()?.dyn_into().ok()
    }

    fn notify(&self, resolve: &Function, reject: &Function) {
        self.0.set_onsuccess(Some(resolve));
        self.0.set_onerror(Some(reject));
    }
}

fn connect() -> Promise {
    Promise::new(&mut |resolve, reject| {
        if open(resolve, &reject).is_none() {
            drop(reject.call0(&JsValue::NULL));
        }
    })
}

fn open(resolve: Function, reject: &Function) -> Option<()> {
    let window = window()?;
    let request = window.indexed_db().ok()??.open_with_u32(NAME, 1).ok()?;
    let on = |work: Box<dyn Fn(IdbDatabase)>| {
        let request = request.clone();
        Function::from(Closure::once_into_js(move || {
            request.result().into_iter().for_each(|it| work(it.into()));
        }))
    };
    let create =
        |it: IdbDatabase| drop(Table::ALL.map(|table| it.create_object_store(table.name())));
    request.set_onupgradeneeded(Some(&on(Box::new(create))));
    let succeeded = on(Box::new(move |database| {
        // A later release that changes the tables must not wait for this tab.
        let open = database.clone();
        database.set_onversionchange(Some(&Closure::once_into_js(move || open.close()).into()));
        drop(resolve.call1(&JsValue::NULL, &database));
    }));
    Request(request.into()).notify(&succeeded, reject);
    window
        .set_timeout_with_callback_and_timeout_and_arguments_0(reject, PATIENCE_MILLIS)
        .ok()
        .map(drop)
}
