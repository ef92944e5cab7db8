//! A server in a folder of its own, and a client for it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::{fs, sync::Arc, time::Duration};

use dial2048_core::game::Game;
use serde_json::Value;
use tempfile::TempDir;
use ureq::http::{HeaderMap, Request};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_dial2048-server");
pub const PAGE: &str =
    r#"<title>Game</title><meta id="standings-address" name="standings" content=""><p>Play"#;

/// Holds `site/`, `data/` and the server's `log`.
#[derive(Clone)]
pub struct Folder(Arc<TempDir>);

impl Folder {
    pub fn new() -> Self {
        Self::within(env!("CARGO_TARGET_TMPDIR"))
    }

    pub fn within(parent: impl AsRef<Path>) -> Self {
        let folder = Self(Arc::new(tempfile::tempdir_in(parent).unwrap()));
        folder.write("site/index.html", PAGE);
        folder
    }

    pub fn join(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.join(path).parent().unwrap()).unwrap();
        fs::write(self.join(path), contents).unwrap();
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.join("data/standings.sqlite")).unwrap()
    }

    /// What a command printed: `Ok` if it succeeded.
    pub fn run(&self, arguments: &[&str]) -> Result<String, String> {
        let mut command = self.command(PROGRAM);
        command.args([arguments[0], "--data", "data"]).args(&arguments[1..]);
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.0.path());
        command.envs([("DIAL2048_COUNTDOWN_MS", "0"), ("DIAL2048_SEED", "1")]);
        command
    }

    pub fn serve(&self, flags: &[&str]) -> Server {
        self.serve_with(self.command(PROGRAM).args(SERVE).args(flags))
    }

    pub fn serve_with(&self, command: &mut Command) -> Server {
        let log = fs::File::create(self.join("log")).unwrap();
        self.serve_logging_to(command, log)
    }

    pub fn serve_logging_to(&self, command: &mut Command, log: impl Into<Stdio>) -> Server {
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let banner = lines.take_while(|line| !line.starts_with("Results are kept"));
        let banner = banner.collect::<Vec<_>>().join("\n");
        let address = banner.lines().next().and_then(|line| line.strip_prefix("Listening on "));
        let address: String = address.unwrap_or_else(|| panic!("{}", self.log())).into();
        let client = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let client = client.timeout_global(Some(Duration::from_secs(60)));
        let client =
            Client { address: address.clone(), agent: client.max_redirects(0).build().into() };
        Server { child, address, banner, folder: self.clone(), client }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.join("log")).unwrap()
    }
}

pub const SERVE: [&str; 7] =
    ["serve", "--site", "site", "--data", "data", "--listen", "127.0.0.1:0"];

pub struct Server {
    pub child: Child,
    pub address: String,
    pub banner: String,
    pub folder: Folder,
    pub client: Client,
}

#[derive(Clone)]
pub struct Client {
    address: String,
    agent: ureq::Agent,
}

pub fn serve() -> Server {
    Folder::new().serve(&[])
}

impl Client {
    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<Answer, ureq::Error> {
        let mut request = Request::builder().method(method);
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let request = request.uri(format!("http://{}/{path}", self.address));
        let response = match method {
            "POST" => self.agent.run(request.body(body)?),
            _ => self.agent.run(request.body(())?),
        };
        let (head, mut body) = response?.into_parts();
        let bytes = body.read_to_vec()?;
        let body = String::from_utf8_lossy(&bytes).into();
        Ok(Answer { status: head.status.as_u16(), headers: head.headers, body, bytes })
    }
}

impl Server {
    /// From the link that it prints.
    pub fn owner_secret(&self) -> String {
        let link = self.banner.lines().find(|line| line.starts_with("Rooms:")).unwrap();
        link.split_once("/host#owner=").unwrap().1.into()
    }

    /// Stops it, since its log is written a moment late, and returns all of that.
    pub fn whole_log(self) -> String {
        let folder = self.folder.clone();
        self.signal("TERM");
        assert!(self.wait().success(), "{}", folder.log());
        folder.log()
    }

    pub fn get(&self, path: &str) -> Answer {
        self.get_with(path, &[])
    }

    pub fn get_with(&self, path: &str, headers: &[(&str, &str)]) -> Answer {
        self.client.try_send("GET", path, headers, b"").unwrap()
    }

    pub fn post_body(&self, headers: &[(&str, &str)], body: impl AsRef<[u8]>) -> Answer {
        self.client.try_send("POST", "api/results", headers, body.as_ref()).unwrap()
    }

    /// Posts from the browser called `device`. `contest` is empty for an all-time table.
    pub fn post(&self, device: &str, name: &str, contest: &str, game: &Game) -> Answer {
        self.post_body(&[], form(&token(device), name, contest, &game.encode()))
    }

    pub fn rows(&self, query: &str) -> Vec<Value> {
        let answer = self.get(&format!("api/standings?{query}"));
        answer.json()["rows"].as_array().unwrap_or_else(|| panic!("{}", answer.body)).clone()
    }

    pub fn names(&self, query: &str) -> Vec<String> {
        self.rows(query).iter().map(|row| row["name"].as_str().unwrap().into()).collect()
    }

    /// Every row of every table in the database, counted.
    pub fn stored(&self) -> u64 {
        let db = self.folder.database();
        let count = |table| {
            db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get::<_, u64>(0))
        };
        ["tables", "names", "results", "places"].map(|table| count(table).unwrap()).iter().sum()
    }

    /// Sends bytes as they are, and leaves the connection open.
    pub fn begin(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn wait(mut self) -> ExitStatus {
        self.child.wait().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn token(device: &str) -> String {
    format!("secret0123456789{device}")
}

pub fn form(token: &str, name: &str, contest: &str, replay: &str) -> String {
    let fields = [("token", token), ("name", name), ("replay", replay), ("contest", contest)];
    serde_urlencoded::to_string(&fields[..if contest.is_empty() { 3 } else { 4 }]).unwrap()
}

/// The start of a post whose body has `length` bytes.
pub fn post_head(length: usize) -> String {
    format!(
        "POST /api/results HTTP/1.1\r\nhost: test\r\nconnection: close\r\n\
         content-length: {length}\r\n\r\n"
    )
}

pub fn read_to_end(mut stream: TcpStream) -> String {
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

/// Each piece of `text` between `start` and the next quotation mark.
pub fn quoted(text: &str, start: &str) -> Vec<String> {
    let value = |rest: &str| rest.split('"').next().unwrap().replace("&amp;", "&");
    text.split(start).skip(1).map(value).collect()
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
    pub bytes: Vec<u8>,
}

impl Answer {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// Such as `201 rank 2 of 3` or `409 name-taken`.
    pub fn gist(&self) -> String {
        let json = self.json();
        match json["error"].as_str() {
            Some(word) => {
                assert!(json["message"].as_str().is_some_and(|message| !message.is_empty()));
                format!("{} {word}", self.status)
            }
            None => format!("{} rank {} of {}", self.status, json["rank"], json["of"]),
        }
    }
}
