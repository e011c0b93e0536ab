#include "core/profiles/faults/error_codes.h"

#include <algorithm>
#include <array>

namespace ks::profiles {

const CoreError& coreErrorAt(std::size_t bit)
{
    // The names are those of CANN's runtime, in the order of their bits.
    static const std::array<CoreError, coreErrorCount> errors{{
        {"biu_l2_read_oob", Text::tr("a bus read is out of range")},
        {"biu_l2_write_oob", Text::tr("a bus write is out of range")},
        {"ccu_call_depth_ovrflw", Text::tr("calls are nested too deeply")},
        {"ccu_div0", Text::tr("scalar division by zero")},
        {"ccu_illegal_instr", Text::tr("illegal instruction; often a unified-buffer address that is not aligned")},
        {"ccu_loop_cnt_err", Text::tr("a hardware loop has a count of zero")},
        {"ccu_loop_err", Text::tr("a loop ends before it began")},
        {"ccu_neg_sqrt", Text::tr("scalar square root of a negative number")},
        {"ccu_ub_ecc", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"cube_invld_input", Text::tr("a matrix input holds infinity or NaN")},
        {"cube_l0a_ecc", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"cube_l0a_rdwr_cflt", Text::tr("a read and a write of L0A collide")},
        {"cube_l0a_wrap_around", Text::tr("an address is outside L0A")},
        {"cube_l0b_ecc", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"cube_l0b_rdwr_cflt", Text::tr("a read and a write of L0B collide")},
        {"cube_l0b_wrap_around", Text::tr("an address is outside L0B")},
        {"cube_l0c_ecc", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"cube_l0c_rdwr_cflt", Text::tr("a read and a write of L0C collide")},
        {"cube_l0c_self_rdwr_cflt", Text::tr("a vector read and a cube write of L0C collide")},
        {"cube_l0c_wrap_around", Text::tr("an address is outside L0C")},
        {"ifu_bus_err", Text::tr("instructions were fetched from a bad address; the binary may have been unloaded")},
        {"mte_aipp_illegal_param", Text::tr("bad AIPP settings")},
        {"mte_bas_raddr_obound", Text::tr("load3d has a base address out of range")},
        {"mte_biu_rdwr_resp",
            Text::tr("a transfer used a bad global-memory address, or memory on another device did not answer")},
        {"mte_cidx_overflow", Text::tr("load3d has a bad parameter")},
        {"mte_decomp", Text::tr("a compressed load has the wrong number of index entries")},
        {"mte_f1wpos_larger_fsize", Text::tr("load3d has a bad parameter")},
        {"mte_fmap_less_kernel", Text::tr("load3d has a bad parameter")},
        {"mte_fmapwh_larger_l1size", Text::tr("load3d has a bad parameter")},
        {"mte_fpos_larger_fsize", Text::tr("load3d has a bad parameter")},
        {"mte_gdma_illegal_burst_len", Text::tr("a transfer has a bad burst length")},
        {"mte_gdma_illegal_burst_num", Text::tr("a transfer has a bad burst count")},
        {"mte_gdma_read_overflow", Text::tr("a transfer reads outside an on-chip buffer")},
        {"mte_gdma_write_overflow", Text::tr("a transfer writes outside an on-chip buffer")},
        {"mte_comp", Text::tr("a new index table arrived before the last was finished")},
        {"mte_illegal_fm_size", Text::tr("load3d has a bad parameter")},
        {"mte_illegal_l1_3d_size", Text::tr("load3d has a bad parameter")},
        {"mte_illegal_stride", Text::tr("load3d has a bad parameter")},
        {"mte_l0a_rdwr_cflt", Text::tr("two transfers collide in L0A")},
        {"mte_l0b_rdwr_cflt", Text::tr("two transfers collide in L0B")},
        {"mte_l1_ecc", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"mte_padding_cfg", Text::tr("load3d has a bad parameter")},
        {"mte_read_overflow", Text::tr("load2d reads outside L1")},
        {"mte_rob_ecc", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"mte_tlu_ecc", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"mte_ub_ecc", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"mte_unzip", Text::tr("decompression failed")},
        {"mte_write_3d_overflow", Text::tr("load3d writes outside its buffer")},
        {"mte_write_overflow", Text::tr("load2d writes outside its buffer")},
        {"vec_data_excp_ccu", Text::tr("the vector unit got bad data from the scalar unit")},
        {"vec_data_excp_mte", Text::tr("the vector unit got bad data from a transfer")},
        {"vec_data_excp_vec", Text::tr("the vector unit got bad data from itself")},
        {"vec_div0", Text::tr("vector division by zero")},
        {"vec_illegal_mask", Text::tr("a vector instruction has an all-zero mask")},
        {"vec_inf_nan", Text::tr("vector data holds infinity or NaN")},
        {"vec_l0c_ecc", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"vec_l0c_rdwr_cflt", Text::tr("the vector and cube units collide in L0C")},
        {"vec_neg_ln", Text::tr("vector logarithm of a negative number")},
        {"vec_neg_sqrt", Text::tr("vector square root of a negative number")},
        {"vec_same_blk_addr", Text::tr("a vector instruction writes two blocks to one address")},
        {"vec_ub_ecc", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"vec_ub_self_rdwr_cflt", Text::tr("a vector read and write of the unified buffer collide")},
        {"vec_ub_wrap_around", Text::tr("a vector instruction reads or writes outside the unified buffer")},
        {"biu_dfx_err", Text::tr("bus interface error")},
        {"ccu_sbuf_ecc", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"vec_col2img_rd_fm_addr_ovflow", Text::tr("col2img has a bad parameter")},
        {"vec_col2img_rd_dfm_addr_ovfflow", Text::tr("col2img has a bad parameter")},
        {"vec_col2img_illegal_fm_size", Text::tr("col2img has a bad parameter")},
        {"vec_col2img_illegal_stride", Text::tr("col2img has a bad parameter")},
        {"vec_col2img_illegal_1st_win_pos", Text::tr("col2img has a bad parameter")},
        {"vec_col2img_illegal_fetch_pos", Text::tr("col2img has a bad parameter")},
        {"vec_col2img_illegal_k_size", Text::tr("col2img has a bad parameter")},
        {"ccu_inf_nan", Text::tr("a scalar input is infinity or NaN")},
        {"mte_illegal_schn_cfg", Text::tr("small-channel mode is on where it is not allowed")},
        {"mte_atm_addr_misalg", Text::tr("an atomic transfer is not aligned to its type")},
        {"vec_instr_addr_misalign", Text::tr("a vector instruction uses a unified-buffer address that is not aligned")},
        {"vec_instr_illegal_cfg", Text::tr("a vector instruction has a bad parameter")},
        {"vec_instr_undef",
            Text::tr("an undefined vector instruction: bad parameters, or a binary for another version")},
        {"ccu_addr_err", Text::tr("a scalar global-memory address is wider than 48 bits")},
        {"ccu_bus_err",
            Text::tr(
                "a scalar load or store used a bad global-memory address, or memory on another device did not answer")},
        {"mte_err_addr_misalign", Text::tr("a transfer address is not aligned to its type")},
        {"mte_err_dw_pad_conf_err", Text::tr("bad depthwise padding")},
        {"mte_err_dw_fmap_h_illegal", Text::tr("a depthwise feature map is less than 3 high")},
        {"mte_err_wino_l0b_write_overflow", Text::tr("a Winograd load writes outside L0B")},
        {"mte_err_wino_l0b_read_overflow", Text::tr("a Winograd load reads outside L1")},
        {"mte_err_illegal_v_cov_pad_ctl", Text::tr("a Winograd load has a bad size or padding")},
        {"mte_err_illegal_h_cov_pad_ctl", Text::tr("a Winograd load has a bad size or padding")},
        {"mte_err_illegal_w_size", Text::tr("a Winograd load has a bad size or padding")},
        {"mte_err_illegal_h_size", Text::tr("a Winograd load has a bad size or padding")},
        {"mte_err_illegal_chn_size", Text::tr("load3d has a bad parameter")},
        {"mte_err_illegal_k_m_ext_step", Text::tr("load3d has a bad parameter")},
        {"mte_err_illegal_k_m_start_pos", Text::tr("load3d has a bad parameter")},
        {"mte_err_illegal_smallk_cfg", Text::tr("load3d has a bad parameter")},
        {"mte_err_read_3d_overflow", Text::tr("load3d reads outside L1")},
        {"ccu_veciq_ecc", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"ccu_dc_data_ecc", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"ccu_dc_tag_ecc", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"ccu_div0_fp", Text::tr("scalar floating-point division by zero")},
        {"ccu_neg_sqrt_fp", Text::tr("scalar floating-point square root of a negative number")},
        {"cnt_sw_bus_err", Text::tr("bus error in a context switch")},
        {"fixp_err_instr_addr_misal", Text::tr("a fixpipe address is not aligned")},
        {"fixp_err_illegal_cfg", Text::tr("a fixpipe instruction has a bad parameter")},
        {"fixp_err_read_l0c_ovflw", Text::tr("fixpipe reads outside L0C")},
        {"fixp_err_read_l1_ovflw", Text::tr("fixpipe reads outside L1")},
        {"fixp_err_read_ub_ovflw", Text::tr("fixpipe reads outside the unified buffer")},
        {"fixp_err_write_l1_ovflw", Text::tr("fixpipe writes outside L1")},
        {"fixp_err_write_ub_ovflw", Text::tr("fixpipe writes outside the unified buffer")},
        {"fixp_err_fbuf_write_ovflw", Text::tr("fixpipe writes outside its own buffer")},
        {"fixp_err_fbuf_read_ovflw", Text::tr("fixpipe reads outside its own buffer")},
        {"sc_reg_parity_err", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"mte_err_fifo_parity", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"mte_err_waitset", Text::tr("bad settings of a hardware wait or set")},
        {"ccu_err_parity_err", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"mte_err_cache_ecc", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"cube_err_hset_cnt_unf", Text::tr("a cube synchronisation counter went below zero")},
        {"cube_err_hset_cnt_ovf", Text::tr("a cube synchronisation counter overflowed")},
        {"mte_err_instr_illegal_cfg", Text::tr("a transfer has a bad parameter")},
        {"mte_err_hebcd", Text::tr("bad settings of HEBCD")},
        {"mte_err_hebce", Text::tr("bad settings of HEBCE")},
        {"mte_err_waipp", Text::tr("bad settings of WAIPP")},
        {"ccu_seq_err", Text::tr("commands came in a wrong order")},
        {"ccu_mpu_err", Text::tr("a scalar access is outside an on-chip buffer")},
        {"ccu_lsu_err", Text::tr("a stack access missed the cache in buffer mode")},
        {"ccu_pb_ecc_err", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"mte_ub_wr_ovflw", Text::tr("a transfer writes outside the unified buffer")},
        {"mte_ub_rd_ovflw", Text::tr("a transfer reads outside the unified buffer")},
        {"cube_illegal_instr", Text::tr("a cube instruction has a bad parameter")},
        {"ccu_safety_crc_err", Text::tr("a CRC check failed (hardware)")},
        {"mte_timeout", Text::tr("a transfer timed out")},
        {"mte_ub_rd_cflt", Text::tr("a transfer's read of the unified buffer collides with a write")},
        {"mte_ub_wr_cflt", Text::tr("a transfer's write of the unified buffer collides with another access")},
        {"mte_ktable_wr_addr_overflow", Text::tr("a transfer's table write overflows")},
        {"mte_ktable_rd_addr_overflow", Text::tr("a transfer's table read overflows")},
        {"ccu_ub_rd_cflt", Text::tr("a scalar read of the unified buffer collides with a write")},
        {"ccu_ub_wr_cflt", Text::tr("a scalar write of the unified buffer collides with another access")},
        {"ccu_ub_overflow_err", Text::tr("a scalar access is outside the unified buffer")},
        {"biu_unsplit_err", Text::tr("bus interface error")},
        {"mte_stb_ecc_err", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"mte_aipp_ecc_err", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"ccu_lsu_atomic_err", Text::tr("a scalar atomic touches memory with a write still pending")},
        {"ccu_cross_core_set_ovfl_err", Text::tr("a cross-core flag was set more than 15 times")},
        {"fixp_err_out_write_overflow", Text::tr("a fixpipe global-memory address is wider than 48 bits")},
        {"cube_err_pbuf_wrap_around", Text::tr("the cube unit reads outside the fixpipe buffer")},
        {"fixp_l0c_ecc", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"mte_err_l0c_rdwr_cflt", Text::tr("a fixpipe read and a cube write of L0C collide")},
        {"vec_data_excpt_mte", Text::tr("a data exception on a transfer's access")},
        {"vec_data_excpt_su", Text::tr("a data exception on a scalar access")},
        {"vec_data_excpt_vec", Text::tr("a data exception on a vector access")},
        {"vec_instr_timeout", Text::tr("a vector instruction timed out")},
        {"vec_instrs_undef", Text::tr("an undefined vector instruction")},
        {"vec_instr_ill_cfg", Text::tr("a vector instruction has a bad parameter")},
        {"vec_instr_misalign", Text::tr("a vector instruction uses a unified-buffer address that is not aligned")},
        {"vec_instr_ill_mask", Text::tr("a vector instruction has a bad mask")},
        {"vec_instr_ill_sqzn", Text::tr("a vector instruction has a bad sqzn")},
        {"vec_ub_addr_wrap_around", Text::tr("a vector instruction reads or writes outside the unified buffer")},
        {"vec_ub_ecc_mberr", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"vec_idata_inf_nan", Text::tr("vector data holds infinity or NaN")},
        {"vec_div_by_zero", Text::tr("vector division by zero")},
        {"vec_valu_neg_ln", Text::tr("vector logarithm of a negative number")},
        {"vec_valu_neg_sqrt", Text::tr("vector square root of a negative number")},
        {"vec_vci_idata_out_range", Text::tr("a VCI input is out of range")},
        {"vec_ill_vloop_op", Text::tr("a vector loop is malformed")},
        {"vec_ill_vloop_sreg", Text::tr("a vector loop has a count of zero")},
        {"vec_ld_num_mismatch", Text::tr("the vector code breaks the instruction set's rules of order or count")},
        {"vec_st_num_mismatch", Text::tr("the vector code breaks the instruction set's rules of order or count")},
        {"vec_ex_num_mismatch", Text::tr("the vector code breaks the instruction set's rules of order or count")},
        {"vec_ld_num_exceed_limit", Text::tr("the vector code breaks the instruction set's rules of order or count")},
        {"vec_st_num_exceed_limit", Text::tr("the vector code breaks the instruction set's rules of order or count")},
        {"vec_ill_instr_padding", Text::tr("the vector code breaks the instruction set's rules of order or count")},
        {"vec_ill_vga_vpd_order", Text::tr("the vector code breaks the instruction set's rules of order or count")},
        {"vec_ic_ecc_err", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"vec_biu_resp_err", Text::tr("the bus gave the vector unit a bad reply")},
        {"vec_pb_ecc_mberr", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
        {"vec_pb_read_no_resp", Text::tr("the scalar unit did not answer the vector unit")},
        {"vec_valu_ill_issue", Text::tr("the vector code breaks the instruction set's rules of order or count")},
        {"vec_err_parity_err", Text::tr("a memory check on the chip failed (hardware, not the kernel)")},
    }};
    return errors.at(bit);
}

CoreErrors coreErrorsOf(std::uint64_t first, std::uint64_t second, std::uint64_t third)
{
    // The third word has two runs of errors, in its bits 0 to 16 and 32 to 62.
    const CoreErrors low(third & 0x1FFFFU);
    const CoreErrors high((third >> 32U) & 0x7FFFFFFFU);
    return CoreErrors(first) | (CoreErrors(second) << 64U) | (low << 128U) | (high << 145U);
}

namespace {

const TaskStatus* statusWith(std::uint64_t TaskStatus::* field, std::uint64_t code)
{
    static const std::array<TaskStatus, 8> statuses{{
        {0x25, 507014, Text::tr("AI Core timeout")},
        {0x26, 507015, Text::tr("AI Core exception")},
        {0x27, 507016, Text::tr("AI Core trap")},
        {0x28, 507017, Text::tr("AI CPU timeout")},
        {0x2a, 507018, Text::tr("AI CPU exception")},
        {0x30, 507034, Text::tr("vector core timeout")},
        {0x31, 507035, Text::tr("vector core exception")},
        {0x32, 507036, Text::tr("vector core trap")},
    }};
    const auto* found = std::ranges::find(statuses, code, field);
    return found != statuses.end() ? found : nullptr;
}

} // namespace

const TaskStatus* taskStatusOf(std::uint64_t retCode)
{
    return statusWith(&TaskStatus::retCode, retCode);
}

const TaskStatus* taskStatusOfApiError(std::uint64_t apiError)
{
    return statusWith(&TaskStatus::apiError, apiError);
}

} // namespace ks::profiles
