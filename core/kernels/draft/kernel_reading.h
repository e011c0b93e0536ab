#pragma once

#include "core/kernels/launch/signature.h"

#include <QString>
#include <array>

namespace ks::kernels {

/// Which of OpenCL's functions a kernel calls for one dimension.
struct AxisUse {
    bool globalId = false;
    bool localId = false;
    bool groupId = false;
    /// It asks for the global size or the number of groups, so it takes any.
    bool gridSize = false;

    bool isUsed() const { return globalId || localId || groupId; }
    bool tellsItemsApart() const { return globalId || localId; }
};

/// A member of a struct, as it is declared.
struct DeclaredMember {
    std::string type;
    std::string name;
    /// Of an array.
    std::optional<std::uint64_t> length;
};

/// What the look of a kernel, and of all that it calls, says about its launch.
class KernelReading {
public:
    /// The program's text is best preprocessed.
    KernelReading(std::string_view program, const std::string& kernel);

    const std::array<AxisUse, 3>& axes() const { return m_axes; }
    /// The sizes of each array in local memory, outermost first.
    std::vector<runtime::WorkSize> localArrays() const;
    /// Whether it stands right of <, >=, % or /.
    bool isBound(const std::string& scalar) const;
    /// Whether it is tested for equality, and never multiplied.
    bool picksMode(const std::string& scalar) const;
    /// Whether the buffer's values are used in an index.
    bool holdsIndices(const std::string& buffer) const;
    /// Whether it is read at an index and at the next.
    bool holdsRowPointers(const std::string& buffer) const;
    /// What an untyped pointer is most often cast to. Empty if it is used as it is.
    std::string castOf(const std::string& pointer) const;
    /// Empty for any type but a struct of plain members.
    std::vector<DeclaredMember> membersOf(const std::string& type) const;

private:
    bool has(const QString& pattern, const std::string& name) const;

    QString m_program;
    QString m_code;
    std::array<AxisUse, 3> m_axes;
};

} // namespace ks::kernels
