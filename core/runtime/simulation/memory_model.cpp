#include "core/runtime/simulation/memory_model.h"

#include <algorithm>
#include <array>

namespace ks::runtime {
namespace {

/// Local memory serves at most this many bytes to a lane at once.
constexpr std::uint64_t widestLocalAccess = 16;

/// Lanes that read one word share it, so only distinct words conflict.
std::uint64_t mostWordsInOneBank(std::vector<std::uint64_t>& words)
{
    std::ranges::sort(words);
    words.erase(std::ranges::unique(words).begin(), words.end());
    std::array<std::uint64_t, bankCount> inBank{};
    for (const std::uint64_t word : words) {
        ++inBank.at(word % bankCount);
    }
    return std::ranges::max(inBank);
}

/// The cost of the bytes of each lane's access that lie in `piece`.
void addPiece(std::span<const LaneAccess> request, ByteRange piece, RequestCost& cost)
{
    const std::uint64_t lanesInRun = bankCount * bankBytes / std::max(std::bit_ceil(piece.size), bankBytes);
    std::vector<std::uint64_t> words;
    for (std::size_t index = 0; index < request.size(); ++index) {
        const auto& [lane, bytes] = request[index];
        if (piece.offset < bytes.size) {
            const std::uint64_t last = bytes.offset + std::min(piece.end(), bytes.size) - 1;
            for (std::uint64_t word = (bytes.offset + piece.offset) / bankBytes; word <= last / bankBytes; ++word) {
                words.push_back(word);
            }
        }
        const bool endsRun = index + 1 == request.size() || request[index + 1].lane / lanesInRun != lane / lanesInRun;
        if (endsRun && !words.empty()) {
            cost.actual += mostWordsInOneBank(words);
            ++cost.ideal;
            words.clear();
        }
    }
}

} // namespace

RequestCost sectorsOf(std::span<const LaneAccess> request, std::vector<std::uint64_t>& sectors)
{
    std::vector<ByteRange> ranges(request.size());
    std::ranges::transform(request, ranges.begin(), &LaneAccess::bytes);
    std::ranges::sort(ranges, {}, &ByteRange::offset);
    sectors.clear();
    std::uint64_t distinctBytes = 0;
    std::uint64_t covered = 0;
    for (const ByteRange& range : ranges) {
        const std::uint64_t start = std::max(range.offset, covered);
        if (start >= range.end()) {
            continue;
        }
        covered = range.end();
        distinctBytes += covered - start;
        for (std::uint64_t sector = start / sectorBytes; sector <= (covered - 1) / sectorBytes; ++sector) {
            if (sectors.empty() || sectors.back() != sector) {
                sectors.push_back(sector);
            }
        }
    }
    return {.actual = sectors.size(), .ideal = (distinctBytes + sectorBytes - 1) / sectorBytes};
}

RequestCost passesOf(std::span<const LaneAccess> request)
{
    std::uint64_t widest = 0;
    for (const LaneAccess& access : request) {
        widest = std::max(widest, access.bytes.size);
    }
    RequestCost cost;
    for (std::uint64_t offset = 0; offset < widest; offset += widestLocalAccess) {
        addPiece(request, {offset, std::min(widestLocalAccess, widest - offset)}, cost);
    }
    return cost;
}

std::uint64_t collisionsIn(std::span<const LaneAccess> request)
{
    std::vector<std::uint64_t> addresses(request.size());
    std::ranges::transform(request, addresses.begin(), [](const LaneAccess& each) { return each.bytes.offset; });
    std::ranges::sort(addresses);
    return std::ranges::unique(addresses).size();
}

bool SectorSet::insert(std::uint64_t sector)
{
    constexpr std::uint64_t bitsInWord = 64;
    // The map takes a key's low bits as they are, and strides of a power of two would all collide. Multiplying by an
    // odd number and swapping the halves spreads them, and loses nothing.
    const std::uint64_t key = std::rotl((sector / bitsInWord) * 0x9E3779B97F4A7C15U, 32);
    const std::uint64_t bit = std::uint64_t{1} << (sector % bitsInWord);
    std::uint64_t& word = m_words[key];
    const bool isNew = (word & bit) == 0;
    word |= bit;
    return isNew;
}

} // namespace ks::runtime
