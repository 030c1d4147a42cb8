#pragma once

#include "core/images/image_file.h"

namespace fatline {

constexpr llvm::StringLiteral bundleMagic = "__CLANG_OFFLOAD_BUNDLE__";

/// One container, as its reader found it.
struct Container {
    uint64_t size = 0;
    std::vector<DeviceImage> images; ///< of `place`, only the offset is set
    Diagnostics problems;            ///< with single entries, which are left out
};

// Each takes the bytes from the container's magic to the end of whatever holds it, and fails if the container's own
// length cannot be told.
Result<Container> readBundle(const Extent& bytes);
Result<Container> readCompressedBundle(const Extent& bytes);
Result<Container> readOffloadBinary(const Extent& bytes);
Result<Container> readFatbin(const Extent& bytes);
/// Any of the above, by its magic.
Result<Container> readContainer(const Extent& bytes);

constexpr llvm::StringLiteral kpackMagic = "KPAK";
/// The images are ordered by `place.member`, the unit that they were taken from.
Result<Container> readKpack(const Extent& bytes);

/// Where the next container begins.
uint64_t skipZeros(const Extent& bytes, uint64_t offset);

// Each takes a container that was read without problems, and says for each of its images whether it stays.
Result<std::string> pruneBundle(const Extent& bytes, const std::vector<bool>& stays);
Result<std::string> pruneCompressedBundle(const Extent& bytes, const std::vector<bool>& stays);
Result<std::string> pruneFatbin(const Extent& bytes, const std::vector<bool>& stays);

/// Takes an ID like "hipv4-amdgcn-amd-amdhsa--gfx90a". None for the host's entry.
std::optional<DeviceImage> bundleEntry(llvm::StringRef id, const Extent& content, llvm::StringRef head);

/// An image that is stored as it is, with the kind, triple and arch that its first bytes tell.
DeviceImage plainImage(const Extent& content, llvm::StringRef head);

/// Sets what a container says of an image's target.
void labelTarget(DeviceImage& image, llvm::StringRef triple, llvm::StringRef arch);

/// For images that are compressed together: each gets its share of the container, and its place.
void shareStoredSize(Container& container, uint64_t offset);

/// What plainImage needs.
constexpr uint64_t imageHeadBytes = 64;

/// Collects a file's images and problems.
class ImageFinder {
public:
    struct Context {
        ImagePlace place;
        bool linkInput = false;
        int depth = 0;
    };

    ImageFinder(ImageFile& file, const ListOptions& options) : m_file(file), m_options(options) {}

    static bool startsContainer(llvm::StringRef head);

    /// Containers that follow one another, with zeros between them.
    void walk(const Extent& bytes, const Context& context);

    /// Sound containers anywhere among other data. Does nothing unless the options ask for it.
    void scan(const Extent& bytes, const Context& context);

    /// As one container.
    void add(std::vector<DeviceImage> images, const Context& context);

    void report(Diagnostic problem, ImagePlace place, uint64_t offset);

    /// True, and reported, if `context` lies too deep.
    bool refusesDepth(const Context& context, uint64_t offset);

    bool scans() const { return m_options.scan; }

    /// Stopped, or past a limit.
    bool isOver() const { return m_gaveUp || m_options.stop.stop_requested(); }

private:
    std::vector<uint64_t> findMagics(const Extent& bytes) const;
    void giveUp(Diagnostic reason);

    ImageFile& m_file;
    const ListOptions& m_options;
    bool m_gaveUp = false;
};

} // namespace fatline
