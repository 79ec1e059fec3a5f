#pragma once

/// Lets a command finish what it is writing before Ctrl+C, or a request to end, ends the process.
namespace sandtable::cli::interruption {

/// A second signal ends the process at once.
void defer();
/// Any thread may ask.
bool isPending();
/// Ends the process as the signal would have, if there was one.
void allow();

} // namespace sandtable::cli::interruption
