//! Two FUDGE magic systems: Means & Ends, by Ed Heil, and Noun-Verb, by Andy Skinner.
