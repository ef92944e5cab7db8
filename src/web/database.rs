//! The journal in IndexedDB. Each key's latest value is stored under that key, and what each batch
//! replaced is stored under its time.

use js_sys::{Array, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::browser::{on, property, window};

/// Every copy of the game on an origin shares `localStorage`, and so shares this too.
const NAME: &str = "dial2048";
const STORE: &str = "journal";
// The fields of a record.
const TIME: &str = "time";
const KEY: &str = "key";
const VALUE: &str = "value";
const REPLACED: &str = "replaced";
const AGE: &str = "age";

/// Changes to `localStorage`.
#[derive(Default)]
pub struct Changes {
    pub writes: Vec<Write>,
    /// The fingerprints of the values that were written over, one after another.
    pub replaced: String,
    /// How long the journal had been kept by the last of them, in milliseconds.
    pub journal_age: u64,
}

/// What a key held at some time.
pub struct Write {
    pub key: String,
    /// `None` if the key had been removed.
    pub value: Option<String>,
    pub time: u64,
}

#[derive(Clone)]
pub struct Database(IdbDatabase);

impl Database {
    pub async fn open() -> Result<Self, JsValue> {
        let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open(NAME)?;
        let upgrading = request.clone();
        on(&request, "upgradeneeded", move |_| _ = create_store(&upgrading));
        let database: IdbDatabase = result_of(&request).await?.unchecked_into();
        // An open connection would block whoever wants to delete or upgrade the database.
        let closing = database.clone();
        on(&database, "versionchange", move |_| closing.close());
        Ok(Self(database))
    }

    /// Safari closes the connection of a tab in the background, and may send no event.
    pub fn is_open(&self) -> bool {
        self.store(IdbTransactionMode::Readonly).is_ok()
    }

    pub async fn changes_after(&self, time: u64) -> Result<Changes, JsValue> {
        let later = IdbKeyRange::lower_bound_with_open(&number(time), true)?;
        let index = self.store(IdbTransactionMode::Readonly)?.index(TIME)?;
        let records: Array = result_of(&index.get_all_with_key(&later)?).await?.unchecked_into();
        let mut changes = Changes::default();
        for record in records.iter() {
            let text = |field| property(&record, field).as_string();
            let number = |field| property(&record, field).as_f64().unwrap_or_default() as u64;
            if let Some(key) = text(KEY) {
                changes.writes.push(Write { key, value: text(VALUE), time: number(TIME) });
            } else if let Some(replaced) = text(REPLACED) {
                changes.replaced.push_str(&replaced);
                changes.journal_age = number(AGE);
            }
        }
        Ok(changes)
    }

    /// Writes all of them or none.
    pub fn put(&self, time: u64, changes: &Changes) -> Result<(), JsValue> {
        let store = self.store(IdbTransactionMode::Readwrite)?;
        let put = |at: JsValue, fields: [(&str, JsValue); 3]| {
            let record = Object::new();
            for (name, value) in &fields {
                Reflect::set(&record, &JsValue::from(*name), value)?;
            }
            store.put_with_key(&record, &at)
        };
        for Write { key, value, time } in &changes.writes {
            put(
                key.into(),
                [(TIME, number(*time)), (KEY, key.into()), (VALUE, value.as_deref().into())],
            )?;
        }
        let replaced = changes.replaced.as_str().into();
        put(
            number(time),
            [(TIME, number(time)), (REPLACED, replaced), (AGE, number(changes.journal_age))],
        )?;
        commit(&store)
    }

    pub fn clear(&self) -> Result<(), JsValue> {
        let store = self.store(IdbTransactionMode::Readwrite)?;
        store.clear()?;
        commit(&store)
    }

    pub async fn remove_until(&self, time: u64) -> Result<(), JsValue> {
        let earlier = IdbKeyRange::upper_bound(&number(time))?;
        let store = self.store(IdbTransactionMode::Readwrite)?;
        // This takes the many records that are stored under a time. The index finds the others.
        store.delete(&earlier)?;
        let keys = result_of(&store.index(TIME)?.get_all_keys_with_key(&earlier)?).await?;
        for key in keys.unchecked_into::<Array>().iter() {
            store.delete(&key)?;
        }
        Ok(())
    }

    fn store(&self, mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
        self.0.transaction_with_str_and_mode(STORE, mode)?.object_store(STORE)
    }
}

fn number(value: u64) -> JsValue {
    JsValue::from(value as f64)
}

fn create_store(opening: &IdbRequest) -> Result<(), JsValue> {
    let database: IdbDatabase = opening.result()?.unchecked_into();
    database.create_object_store(STORE)?.create_index_with_str(TIME, TIME)?;
    Ok(())
}

/// Left alone, a transaction waits for the page to hear that it went well. The page may be closing.
#[expect(deprecated, reason = "web-sys marks it so, but the standard does not")]
fn commit(store: &IdbObjectStore) -> Result<(), JsValue> {
    store.transaction().commit()
}

async fn result_of(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let ended = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    ended.await?;
    request.result()
}
