#pragma once

#include "core/gpu/target_id.h"
#include "core/images/bytes.h"

namespace fatline {

enum class ContainerType {
    None,             ///< the file or archive member is the image
    OffloadBinary,    ///< the new driver's, and OpenMP's; all those of one section count as one container
    Bundle,           ///< clang's offload bundle
    CompressedBundle, ///< the same, from --offload-compress
    BundleSections,   ///< the sections of one rdc object from the classic HIP driver
    Fatbin,           ///< NVIDIA's; in __nv_relfatbin it comes from nvcc or the classic driver with rdc
    Kpack,            ///< ROCm's side file; the images of one library's unit count as one container
};

enum class ImageKind { AmdgpuElf, Cubin, Ptx, Bitcode, LtoIr, SpirV, HostElf, Unknown };
enum class Producer { Unrecorded, Hip, Cuda, OpenMp, Sycl };
enum class Compression { None, Zlib, Zstd, Lz4 };

// The names that JSON uses: "offload-binary", "amdgpu-elf", "openmp", "zstd". Empty for what is absent.
std::string_view name(ContainerType type);
std::string_view name(ImageKind kind);
std::string_view name(Producer producer);
std::string_view name(Compression compression);

struct ImagePlace {
    std::string file;
    std::string member; ///< of an archive
    std::string section;
    uint64_t offset = 0; ///< in the file, or in the member of a thin archive
};

/// Puts the place into a reader's diagnostic.
Diagnostic locate(Diagnostic diagnostic, const ImagePlace& place);

/// What headers say about one image. Its bytes are read only by loadImage.
struct DeviceImage {
    size_t index = 0; ///< among the file's images
    ImagePlace place;
    ContainerType containerType = ContainerType::None;
    size_t container = 0; ///< counts through the file; a runtime chooses one image from each
    Producer producer = Producer::Unrecorded;
    ImageKind kind = ImageKind::Unknown;
    std::string triple;
    std::string arch;       ///< canonical; "host" for OpenMP's CPU plugin; empty if it is not recorded
    std::string sourceName; ///< where a fatbin records it
    std::string ptxVersion;
    bool linkInput = false; ///< waits for a device link; no runtime loads it
    bool scanned = false;   ///< found by searching other sections

    uint64_t size = 0;
    uint64_t storedSize = 0; ///< in a compressed bundle, its share of the whole
    Compression compression = Compression::None;

    Extent content; ///< expands when it is read
};

/// The image as a tool would want it in a file: expanded, and PTX without its closing NULs.
Result<Bytes> loadImage(const DeviceImage& image);

/// By its triple; Cpu if it is neither AMD's nor NVIDIA's.
Vendor vendorOf(const DeviceImage& image);

/// Clang labelled it as code for a GPU, but it does not begin as any kind of code does.
bool isUnrecognised(const DeviceImage& image);

/// What tells apart the images of one container: "sm_90", "sm_90 (ptx)", "gfx90a (bitcode)", "sm_80 (relocatable)".
std::string variantName(const DeviceImage& image);

} // namespace fatline
