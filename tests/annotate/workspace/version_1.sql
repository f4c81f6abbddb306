-- A workspace as schema version 1 stored it.
BEGIN TRANSACTION;
CREATE TABLE drafts (
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    step INTEGER NOT NULL,
    draft TEXT NOT NULL,
    PRIMARY KEY (entry, step)
);
INSERT INTO "drafts" VALUES(1,1,'{"question":"Find x.","choices":["1","2"],"facts":null,"correction":null}');
INSERT INTO "drafts" VALUES(1,2,'{"question":"Find x.","choices":["1","2"],"facts":null,"correction":{"version":1,"width":8,"height":8,"points":[{"confidence":1.0,"origin":"model","id":"p0","x":3.0,"y":2.0}],"lines":[],"circles":[],"shades":[],"symbols":[],"incidences":[],"links":[],"leaders":[]}}');
INSERT INTO "drafts" VALUES(2,1,'{"question":"","choices":[],"facts":null,"correction":null}');
CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    file_name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    picture TEXT NOT NULL REFERENCES pictures,
    state TEXT NOT NULL DEFAULT 'todo',
    sureness REAL,
    revision INTEGER NOT NULL DEFAULT 0,
    step INTEGER NOT NULL DEFAULT 0,
    changed REAL NOT NULL DEFAULT 0,
    prediction TEXT
);
INSERT INTO "entries" VALUES(1,'one.png','9d949974a4170d851d07da121faad6d6a23c1e5bd27c9a0d1ac57436205f493b','approved',1.0,3,2,1798219065.57553,'{"version":1,"width":8,"height":8,"points":[{"confidence":0.5,"origin":"model","id":"p0","x":1.0,"y":2.0}],"lines":[],"circles":[],"shades":[],"symbols":[],"incidences":[],"links":[],"leaders":[]}');
INSERT INTO "entries" VALUES(2,'two.png','0b5b76579ed1df2156f5eda340c1dc1a88b197091f9bf69e41fb8954d5c955b8','todo',NULL,1,1,1.79821906563096094132e+09,NULL);
CREATE TABLE pictures (hash TEXT PRIMARY KEY, thumbnail BLOB NOT NULL);
INSERT INTO "pictures" VALUES('9d949974a4170d851d07da121faad6d6a23c1e5bd27c9a0d1ac57436205f493b',X'FFD8FFD9');
INSERT INTO "pictures" VALUES('0b5b76579ed1df2156f5eda340c1dc1a88b197091f9bf69e41fb8954d5c955b8',X'FFD8FFD9');
CREATE TABLE tally (state TEXT PRIMARY KEY, entries INTEGER NOT NULL);
INSERT INTO "tally" VALUES('todo',1);
INSERT INTO "tally" VALUES('in_progress',0);
INSERT INTO "tally" VALUES('approved',1);
CREATE INDEX by_picture ON entries (picture);
CREATE INDEX by_state ON entries (state);
CREATE INDEX by_sureness ON entries (sureness);
CREATE INDEX by_state_and_sureness ON entries (state, sureness);
CREATE TRIGGER tally_insert AFTER INSERT ON entries BEGIN
    INSERT INTO tally VALUES (new.state, 1) ON CONFLICT (state) DO UPDATE SET entries = entries + 1;
END;
CREATE TRIGGER tally_update AFTER UPDATE OF state ON entries BEGIN
    UPDATE tally SET entries = entries - 1 WHERE state = old.state;
    INSERT INTO tally VALUES (new.state, 1) ON CONFLICT (state) DO UPDATE SET entries = entries + 1;
END;
CREATE TRIGGER tally_delete AFTER DELETE ON entries BEGIN
    UPDATE tally SET entries = entries - 1 WHERE state = old.state;
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('entries',2);
COMMIT;
PRAGMA user_version = 1;
