//! One request, kept in a form that can be sent more than once.

use std::collections::BTreeMap;
use std::time::Duration;

use bytes::Bytes;
use reqwest::header::CONTENT_TYPE;
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};
use serenity::all::{LightMethod, Route};

use super::rate_limit::BucketKey;
use super::{DISCORD, TIMEOUT};
use crate::fair_queue::Requester;

/// A file to upload.
#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub alt_text: String,
    pub data: Bytes,
}

/// A request's JSON, and the files that go with it.
pub struct Body {
    /// It is kept as text, because a tree of values for 25 buttons takes hundreds of allocations.
    json: Box<RawValue>,
    files: Vec<File>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    Normal,
    /// The request waits until no other request is waiting.
    Low,
    /// Its requester has had their share, so it leaves most of its route's allowance to others.
    BeyondShare,
}

pub struct Request {
    pub(super) method: Method,
    pub(super) path: String,
    /// It is `None` under an interaction's token, to which the bot's rate limits do not apply.
    pub(super) bucket: Option<BucketKey>,
    pub(super) priority: Priority,
    pub(super) requester: Requester,
    pub(super) timeout: Duration,
    body: Option<Body>,
}

impl Body {
    /// Takes one of serenity's builders, all of which can be written as JSON.
    pub fn new(builder: impl Serialize) -> Self {
        Self { json: to_raw_value(&builder).unwrap_or_default(), files: Vec::new() }
    }

    /// Makes these the message's files, and lists them in the message, which `path` leads to. The builders cannot do
    /// this for us, because they number their files only when serenity sends them.
    pub fn with_files(self, path: &[&str], files: Vec<File>) -> Self {
        let describe =
            |(id, file): (usize, &File)| json!({ "id": id, "filename": file.name, "description": file.alt_text });
        let list: Vec<_> = files.iter().enumerate().map(describe).collect();
        Self { json: with_attachments(&self.json, path, &list).unwrap_or_default(), files }
    }
}

/// The object with these attachments in the message that `path` leads to. The other fields are copied as text.
fn with_attachments(object: &RawValue, path: &[&str], list: &[Value]) -> serde_json::Result<Box<RawValue>> {
    let mut fields: BTreeMap<&str, &RawValue> = serde_json::from_str(object.get())?;
    let (name, changed) = match path {
        [] => ("attachments", to_raw_value(list)?),
        [name, rest @ ..] => (*name, with_attachments(fields.get(name).unwrap_or(&RawValue::NULL), rest, list)?),
    };
    fields.insert(name, &changed);
    to_raw_value(&fields)
}

impl Request {
    fn new(method: LightMethod, route: Route<'_>, body: Option<Body>) -> Self {
        let has_own_token = matches!(
            route,
            Route::InteractionResponse { .. }
                | Route::WebhookOriginalInteractionResponse { .. }
                | Route::WebhookFollowupMessages { .. }
        );
        let method = method.reqwest_method();
        let path = route.path().trim_start_matches(DISCORD).to_owned();
        let bucket = (!has_own_token).then(|| BucketKey::new(&method, &path));
        Self { method, path, bucket, priority: Priority::Normal, requester: Requester::BOT, timeout: TIMEOUT, body }
    }

    pub fn get(route: Route<'_>) -> Self {
        Self::new(LightMethod::Get, route, None)
    }

    pub fn post(route: Route<'_>, body: Body) -> Self {
        Self::new(LightMethod::Post, route, Some(body))
    }

    pub fn put(route: Route<'_>, body: Body) -> Self {
        Self::new(LightMethod::Put, route, Some(body))
    }

    pub fn patch(route: Route<'_>, body: Body) -> Self {
        Self::new(LightMethod::Patch, route, Some(body))
    }

    pub fn delete(route: Route<'_>) -> Self {
        Self::new(LightMethod::Delete, route, None)
    }

    pub fn with_query(self, query: &str) -> Self {
        Self { path: format!("{}?{query}", self.path), ..self }
    }

    pub fn with_own_bucket(mut self) -> Self {
        if let Some(bucket) = &mut self.bucket {
            bucket.is_apart = true;
        }
        self
    }

    pub fn with_priority(self, priority: Priority) -> Self {
        Self { priority, ..self }
    }

    /// Makes the request take turns with those of other servers and members.
    pub fn on_behalf_of(self, requester: Requester) -> Self {
        Self { requester, ..self }
    }

    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    pub(super) fn add_body(&self, request: RequestBuilder) -> RequestBuilder {
        let Some(Body { json, files }) = &self.body else { return request };
        if files.is_empty() {
            return request.header(CONTENT_TYPE, "application/json").body(json.get().to_owned());
        }
        let add_file = |form: Form, (id, file): (usize, &File)| {
            let part = Part::stream_with_length(file.data.clone(), file.data.len() as u64).file_name(file.name.clone());
            form.part(
                format!("files[{id}]"),
                part.headers([(CONTENT_TYPE, media_type(&file.name))].into_iter().collect()),
            )
        };
        request
            .multipart(files.iter().enumerate().fold(Form::new().text("payload_json", json.get().to_owned()), add_file))
    }
}

fn media_type(file_name: &str) -> reqwest::header::HeaderValue {
    reqwest::header::HeaderValue::from_static(match file_name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        Some("csv") => "text/csv; charset=utf-8",
        _ => "text/plain; charset=utf-8",
    })
}

#[cfg(test)]
#[test]
fn files_are_listed_in_their_field_and_all_else_stays_as_it_was() {
    let file = |name: &str| File { name: name.to_owned(), alt_text: "\"e2\"".to_owned(), data: Bytes::new() };
    let body = Body::new(json!({ "type": 4, "data": { "content": "\"attachments\":[]", "attachments": [] } }));
    let body = body.with_files(&["data"], vec![file("a.png"), file("b.png")]);
    let listed = |id: u8, name: &str| json!({ "id": id, "filename": name, "description": "\"e2\"" });
    let data = json!({ "content": "\"attachments\":[]", "attachments": [listed(0, "a.png"), listed(1, "b.png")] });
    assert_eq!(json!(body.json), json!({ "type": 4, "data": data }));
}
