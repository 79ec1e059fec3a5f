#pragma once

#include "debug/history.h"

#include <variant>

namespace sandtable::debug {

inline constexpr std::string_view recordingExtension = ".sandrec";

/// A digest of what a run has come to, which later releases compute in the same way.
struct Checkpoint {
    Tick tick = 0;
    std::uint64_t digest = 0;

    bool operator==(const Checkpoint&) const = default;
};

/// A digest of the heights that a terrain's file gave for one page.
struct RecordedPage {
    std::int32_t column = 0;
    std::int32_t row = 0;
    std::uint64_t checksum = 0;
};

/// A run as it is kept in a file. docs/recordings.md gives the format.
struct Recording {
    /// Compiled from the text in the recording, as are those of the inputs. Each has a program.
    std::shared_ptr<const language::Scenario> scenario;
    std::uint64_t seed = 0;
    std::vector<Input> inputs;
    /// In order, and never empty. The last is the end of the run.
    std::vector<Checkpoint> checkpoints;
    /// Those that were read, in order.
    std::vector<RecordedPage> pages;
    /// What the host answered, if there was one. It ends with the run.
    std::shared_ptr<const world::Journal> answers;

    Tick end() const { return checkpoints.back().tick; }
};

/// A replay that did not come to what was recorded.
struct Divergence {
    /// The last checkpoint that agreed, if any did.
    std::optional<Tick> lastAgreed;
    /// The checkpoint that did not, or the tick of an input that did not apply.
    Tick tick = 0;
};

enum class RecordingFault : std::uint8_t {
    Unreadable, ///< `detail` is the system's reason.
    NotARecording,
    Newer, ///< `detail` is the version or record that this release does not know.
    Truncated,
    Damaged,
    TooLarge,
    BadScenario, ///< Its text does not compile here, or its terrain's file has changed; `detail` says how.
};

struct RecordingError {
    RecordingFault fault = RecordingFault::Damaged;
    std::string detail;
};

/// The whole recorded range. It runs parts of it again.
std::optional<Recording> record(const History& history, const Cancel& cancel = {});

/// Writes the file whole or not at all.
std::error_code saveRecording(const std::filesystem::path& path, const Recording& recording);

/// Reads no other file but the terrain's, if that has one, and never loads a plugin. To debug it, give it to
/// Run::replayed().
std::variant<Recording, RecordingError> loadRecording(const std::filesystem::path& path);

/// Whether the file starts as a recording does.
bool isRecording(const std::filesystem::path& path);

} // namespace sandtable::debug
