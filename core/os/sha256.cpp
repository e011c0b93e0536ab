#include "core/os/sha256.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>

namespace ks::os {
namespace {

const EVP_MD* fetchAlgorithm()
{
    // Qt's pool threads may still be ending at exit, and each then frees its state in OpenSSL. So OpenSSL must not be
    // torn down under them.
    OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
    return EVP_MD_fetch(nullptr, "SHA256", nullptr);
}

class Hasher {
public:
    Hasher()
    {
        // Fetched once: EVP_sha256() would look the algorithm up, under a lock, for every small file.
        static const EVP_MD* const algorithm = fetchAlgorithm();
        m_context.reset(EVP_MD_CTX_new());
        EVP_DigestInit_ex(m_context.get(), algorithm, nullptr);
    }

    void add(std::string_view bytes) { EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size()); }

    std::string finish()
    {
        std::string digest(32, '\0');
        EVP_DigestFinal_ex(m_context.get(), reinterpret_cast<unsigned char*>(digest.data()), nullptr);
        return toHex(digest);
    }

private:
    std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> m_context{nullptr, &EVP_MD_CTX_free};
};

} // namespace

std::string sha256(std::string_view bytes)
{
    Hasher hasher;
    hasher.add(bytes);
    return hasher.finish();
}

Result<std::string> sha256(const File& file, ByteRange range, const Task& task)
{
    Hasher hasher;
    KS_CHECK(file.stream(range, task, [&](std::string_view piece) {
        hasher.add(piece);
        return Result<>();
    }));
    return hasher.finish();
}

Result<std::string> sha256OfFile(const Path& path, const Task& task)
{
    KS_TRY(file, File::open(path));
    return sha256(file, {0, file.size()}, task);
}

} // namespace ks::os
