//! What each command does. All but `serve` and `live` work on the database directly, whether or not
//! a server is running.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use dial2048_core::contest::Contest;
use rusqlite::Connection;

use crate::cli::{Cli, Command, Options};
use crate::db::hosting::{self, Claim};
use crate::db::{self, reading};
use crate::serving::{self, Browser};

pub fn run(cli: Cli) -> Result<()> {
    let data = given_or_beside_program(cli.data, "data")?;
    let open = || db::open(db::existing(&data)?);
    let open_to_write = || db::open_to_write(db::existing(&data)?);
    let report = match cli.command.unwrap_or(Command::Serve(cli.options)) {
        Command::Serve(options) => return serve(options, &data, Browser::Leave),
        Command::Live(options) => return serve(options, &data, Browser::Open),
        Command::List { contest, name } => return list(&open()?, contest, name),
        Command::Names => return list_names(&open()?),
        Command::ApproveName { name } => {
            hosting::approve_name(&open_to_write()?, &name)?;
            format!("The tables now show {name}.")
        }
        Command::RemoveResult { id } => {
            let name = hosting::remove_result(&mut open_to_write()?, id)?;
            format!("Removed result {id}, by {name}.")
        }
        Command::RemoveName { name } => {
            let removed = hosting::remove_name(&mut open_to_write()?, &name)?;
            format!("Barred {name}. Results removed: {removed}.")
        }
        Command::ReleaseName { name } => release_name(&mut open_to_write()?, &name)?,
        Command::Close { contest } => {
            let db = open_to_write()?;
            let contest = reading::contest_meant(&db, contest)?;
            hosting::close(&db, &contest)?;
            format!("Closed {}. Its table now shows the replays.", contest.title())
        }
        Command::Backup { file } => {
            hosting::back_up(&open()?, &file)?;
            format!("Backed up to {}.", file.display())
        }
        Command::Check => {
            let mut db = open_to_write()?;
            hosting::check(&db)?;
            db::check_stores(&mut db, &data)?;
            "The database is sound.".into()
        }
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn given_or_beside_program(given: Option<PathBuf>, folder: &str) -> Result<PathBuf> {
    match given {
        Some(path) => Ok(path),
        None => Ok(env::current_exe()?.with_file_name(folder)),
    }
}

fn serve(options: Options, data: &Path, browser: Browser) -> Result<()> {
    let site = given_or_beside_program(options.site.clone(), "site")?;
    ensure!(
        site.join("index.html").is_file(),
        "{} has no index.html. Name the built game's folder with --site",
        site.display()
    );
    fs::create_dir_all(data).with_context(|| format!("cannot make {}", data.display()))?;
    ensure!(
        !data.canonicalize()?.starts_with(site.canonicalize()?),
        "{} is inside the site, where anyone could download it. Name another folder with --data",
        data.display()
    );
    serving::serve(options, &site, data, browser)
}

fn list(db: &Connection, contest: Option<Contest>, name: Option<String>) -> Result<()> {
    let contest = contest.map(|contest| reading::contest_meant(db, contest)).transpose()?;
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{:>7}  {:19}  {:>9}  {:16}  name", "id", "posted", "score", "table")?;
    for result in hosting::results(db, contest.as_ref(), name.as_deref())? {
        let hosting::Listed { id, posted, score, table, name } = result;
        writeln!(out, "{id:>7}  {posted}  {score:>9}  {table:16}  {name}")?;
    }
    Ok(out.flush()?)
}

fn list_names(db: &Connection) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "results  name")?;
    for hosting::Name { name, results, claim, is_held } in hosting::names(db, None)? {
        // No name has two spaces in a row, so none can pass for a note.
        let held = if is_held { "  (held)" } else { "" };
        match claim {
            Claim::Owned => writeln!(out, "{results:>7}  {name}{held}")?,
            Claim::Released => writeln!(out, "{results:>7}  {name}{held}  (released)")?,
            Claim::Barred => writeln!(out, " barred  {name}")?,
        }
    }
    Ok(out.flush()?)
}

fn release_name(db: &mut Connection, name: &str) -> Result<String> {
    let before = hosting::release_name(db, name)?;
    Ok(if before.claim == Claim::Barred {
        format!("{name} is no longer barred, and goes to the next poster. It has no results.")
    } else {
        format!("{name} goes to the next poster, with its results: {}.", before.results)
    })
}
