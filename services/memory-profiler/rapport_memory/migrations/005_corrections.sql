-- How often an activity was corrected, so that a write which is sent again cannot undo that.
ALTER TABLE activities ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
