#pragma once

/// Lets a sweep finish its table before Ctrl+C, or a request to end, ends the process.
namespace sandtable::cli::interruption {

/// A second signal ends the process at once.
void defer();
/// Any thread may ask.
bool isPending();
/// Ends the process as the signal would have, if there was one.
void allow();

} // namespace sandtable::cli::interruption
