//! Drives the five programs through pipes and a pseudo-terminal.
