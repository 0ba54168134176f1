//! Empty databases of either kind, in temporary folders.

use std::fs;
use std::os::unix::fs::chown;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use rustix::process::{Pid, Signal, geteuid, kill_process};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use tempfile::TempDir;

use super::until;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

/// For all the tests that do not kill it.
static SHARED: LazyLock<Cluster> = LazyLock::new(Cluster::start);

pub(crate) enum Database {
    Sqlite(TempDir),
    Postgres(String),
}

impl Database {
    pub(crate) fn sqlite() -> Self {
        Self::Sqlite(TempDir::new().unwrap())
    }

    pub(crate) fn postgres() -> Self {
        SHARED.database()
    }

    /// `tandem-server`, set to use it.
    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tandem-server"));
        match self {
            Self::Sqlite(folder) => command.env_clear().arg("--data-dir").arg(folder.path()),
            Self::Postgres(url) => command.env_clear().args(["--database-url", url]),
        };
        command
    }

    /// Runs statements behind the server's back, and gives the number that each row begins with.
    pub(crate) fn sql(&self, sql: &str) -> Vec<i64> {
        let url = match self {
            Self::Sqlite(folder) => format!("sqlite:{}/server.sqlite", folder.path().display()),
            Self::Postgres(url) => url.clone(),
        };
        run_sql(&url, sql).unwrap()
    }
}

fn run_sql(url: &str, sql: &str) -> sqlx::Result<Vec<i64>> {
    sqlx::any::install_default_drivers();
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut connection = AnyConnection::connect(url).await?;
        let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await?;
        connection.close().await?;
        rows.iter().map(|row| row.try_get(0)).collect()
    })
}

/// The system's PostgreSQL, on a socket in a folder of its own. It ends with this process, however that ends.
pub(crate) struct Cluster {
    folder: PathBuf,
    keeper: Child,
    databases: AtomicU32,
}

impl Cluster {
    pub(crate) fn start() -> Self {
        let folder = TempDir::new().unwrap().keep();
        let mut shell = Command::new("sh");
        if geteuid().is_root() {
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
            shell.uid(NOBODY).gid(NOBODY);
        }
        // The loop starts it again after a kill, and the `read` ends when nobody holds the other end of stdin.
        let script = r#"
            "$0"/initdb --no-sync --auth=trust --username=tandem --encoding=UTF8 --locale=C data >/dev/null || exit
            until [ -e ended ]; do "$0"/postgres -D data -k "$PWD" -c listen_addresses=; sleep 0.1; done >log 2>&1 &
            read _; touch ended
            while kill -0 $! && ! "$0"/pg_ctl stop -s -D data -m immediate; do sleep 0.1; done 2>/dev/null
            wait; rm -r "$PWD""#;
        shell.args(["-c", script]).arg(Self::programs()).current_dir(&folder).process_group(0);
        let keeper = shell.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        let cluster = Self { folder, keeper, databases: AtomicU32::new(0) };
        cluster.wait_until_ready();
        cluster
    }

    /// The folder of `pg_dump` and the rest, as Debian lays them out.
    pub(crate) fn programs() -> PathBuf {
        let versions = Path::new("/usr/lib/postgresql").read_dir().expect("scripts/test installs PostgreSQL");
        versions.map(|version| version.unwrap().path().join("bin")).max().unwrap()
    }

    fn url(&self, database: &str) -> String {
        format!("postgres://tandem@localhost/{database}?host={}", self.folder.display())
    }

    pub(crate) fn wait_until_ready(&self) {
        until("PostgreSQL answers", || run_sql(&self.url("postgres"), "SET jit = off").ok());
    }

    pub(crate) fn database(&self) -> Database {
        let name = format!("test{}", self.databases.fetch_add(1, Ordering::Relaxed));
        run_sql(&self.url("postgres"), &format!("CREATE DATABASE {name}")).unwrap();
        Database::Postgres(self.url(&name))
    }

    /// Sends SIGKILL to each of its processes. It then starts again, and recovers.
    pub(crate) fn kill(&self) {
        let signal = |id: &str, signal| kill_process(Pid::from_raw(id.parse().unwrap()).unwrap(), signal);
        let lock_file = fs::read_to_string(self.folder.join("data/postmaster.pid")).unwrap();
        let first = lock_file.lines().next().unwrap();
        // So that it starts no more children, and frees none of their ids.
        signal(first, Signal::STOP).unwrap();
        let children = fs::read_to_string(format!("/proc/{first}/task/{first}/children")).unwrap();
        children.split_whitespace().chain([first]).for_each(|id| signal(id, Signal::KILL).unwrap());
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // This closes its stdin first.
        self.keeper.wait().ok();
    }
}
