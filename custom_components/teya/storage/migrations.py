"""The tables of Teya's SQLite file, as the steps that made them."""

# The file's `user_version` is how many of these it has had. Append; never edit one.
MIGRATIONS = (
    """
    CREATE TABLE timers (
        id TEXT PRIMARY KEY,
        keeper TEXT NOT NULL,
        label TEXT,
        created_at TEXT NOT NULL,
        first_seconds REAL NOT NULL,
        longest_seconds REAL NOT NULL,
        finishes_at TEXT,
        paused_seconds REAL,
        CHECK ((finishes_at IS NULL) != (paused_seconds IS NULL))
    ) STRICT
    """,
    """
    CREATE TABLE alerts (
        id TEXT PRIMARY KEY,
        kind TEXT NOT NULL CHECK (kind IN ('alarm', 'reminder', 'command')),
        text TEXT NOT NULL,
        at TEXT NOT NULL,
        rule TEXT,
        device_id TEXT,
        member_id TEXT,
        asker_id TEXT,
        user_id TEXT,
        language TEXT NOT NULL
    ) STRICT
    """,
    """
    CREATE TABLE expenses (
        id TEXT PRIMARY KEY,
        logged_at TEXT NOT NULL,
        day TEXT NOT NULL,
        amount TEXT NOT NULL,
        currency TEXT NOT NULL,
        category TEXT NOT NULL,
        note TEXT,
        member_id TEXT
    ) STRICT
    """,
    "CREATE INDEX expenses_by_day ON expenses (day)",
    """
    CREATE TABLE ledger (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        at TEXT NOT NULL,
        turn_id TEXT NOT NULL,
        conversation_id TEXT,
        device_id TEXT,
        user_id TEXT,
        member_id TEXT,
        tool TEXT NOT NULL,
        outcome TEXT NOT NULL,
        inverse TEXT NOT NULL,
        inverse_arguments TEXT NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0
    ) STRICT
    """,
    """
    CREATE TABLE voiceprints (
        member_id TEXT NOT NULL,
        lesson_id TEXT NOT NULL,
        model TEXT NOT NULL,
        embedding TEXT NOT NULL,
        seconds REAL NOT NULL
    ) STRICT
    """,
    """
    CREATE TABLE memories (
        id TEXT PRIMARY KEY,
        text TEXT NOT NULL,
        kind TEXT NOT NULL CHECK (kind IN ('episode', 'preference', 'routine', 'fact')),
        member_id TEXT,
        typed INTEGER NOT NULL,
        asked INTEGER NOT NULL,
        created_at TEXT NOT NULL,
        used_at TEXT NOT NULL,
        uses INTEGER NOT NULL CHECK (uses >= 0),
        reviewed INTEGER NOT NULL,
        retired_at TEXT,
        successor_id TEXT
    ) STRICT
    """,
    """
    CREATE TABLE meanings (
        memory_id TEXT PRIMARY KEY,
        model TEXT NOT NULL,
        vector BLOB NOT NULL
    ) STRICT
    """,
    """
    CREATE TABLE dream_log (
        id TEXT PRIMARY KEY,
        at TEXT NOT NULL,
        change TEXT NOT NULL,
        memory_id TEXT,
        other_ids TEXT NOT NULL,
        old_kind TEXT,
        reversed INTEGER NOT NULL
    ) STRICT
    """,
    "CREATE TABLE member_names (id TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT",
)
