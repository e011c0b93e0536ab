# make.sh defines `version`, and `archive` as the command line's archive, whose files go in unchanged.
%global __os_install_post %{nil}
%global _build_id_links none
%global _binary_payload w4.gzdio

Name: kernelscope-cli
Version: %{version}
Release: 1
Summary: Command line for Ascend kernels, compile caches and OpenCL kernels
License: GPL-3.0-or-later
# rpm would offer the bundled libraries to other packages, and ask for an OpenCL loader that may come with a driver.
AutoReqProv: no
Requires: libc.so.6(GLIBC_2.17)(64bit)
Recommends: libOpenCL.so.1()(64bit)

%description
Kernelscope opens Ascend kernel packs, so-stores and .om models, says why a
compile cache missed and how to fix it, and captures, launches, checks,
profiles, analyses and tunes OpenCL kernels.

This package holds the command line, the OpenCL worker, the capture layer,
the manual and the samples. The licences of the libraries that it bundles are
in /opt/kernelscope/share/doc/kernelscope.

%install
mkdir -p "%{buildroot}/opt/kernelscope"
cd "%{buildroot}"
tar -xf "%{archive}" -C opt/kernelscope --strip-components=1
for file in bin/kernelscope-cli bin/kernelscope-worker share/man/man1/kernelscope-cli.1 \
    share/man/man1/kernelscope-worker.1 share/bash-completion/completions/kernelscope-cli \
    share/zsh/site-functions/_kernelscope-cli; do
    mkdir -p "usr/${file%/*}"
    ln -sr "opt/kernelscope/$file" "usr/$file"
done

%files
/opt/kernelscope
/usr/bin/*
/usr/share/bash-completion/completions/*
/usr/share/man/man1/*
/usr/share/zsh/site-functions/*
