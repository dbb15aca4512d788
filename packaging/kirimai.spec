Name:           kirimai
Version:        1.2.0
Release:        1%{?dist}
Summary:        Real-time sword-fighting game for the terminal
License:        MIT
Source0:        %{name}-%{version}.tar.gz

BuildRequires:  gcc
BuildRequires:  make
BuildRequires:  pkgconfig(ncursesw) >= 6.1
# For the tests.
BuildRequires:  asciinema
BuildRequires:  desktop-file-utils
BuildRequires:  expect
BuildRequires:  fish
BuildRequires:  nss_wrapper
BuildRequires:  openssh-clients
BuildRequires:  openssh-server
BuildRequires:  patch
BuildRequires:  pkgconfig(check)
BuildRequires:  python3-jsonschema
BuildRequires:  python3-pexpect
BuildRequires:  python3-pyte
BuildRequires:  strace
BuildRequires:  systemd
BuildRequires:  tmux
BuildRequires:  util-linux
BuildRequires:  xorg-x11-xauth
BuildRequires:  zsh
Requires:       hicolor-icon-theme
Suggests:       openssh-server

%description
Kirimai is a sword fight, seen from above and drawn in characters. Take one of
four weapons on a journey past enemies, traps and bosses, hold an arena for ten
waves, or lead a battle of two thousand. Friends can join you, watch, or meet
you in a duel, and need only an SSH client.

It plays in a local terminal or over SSH, and a run that is cut off goes on
where it stopped. Games can be recorded and watched again, and the rules are
text files that anyone can edit.

%prep
%autosetup

%build
%configure --docdir=%{_docdir}/%{name}
%make_build

%install
%make_install

%check
desktop-file-validate %{buildroot}%{_datadir}/applications/%{name}.desktop
%make_build check VERBOSE=1

%files
%license LICENSE
%doc %{_docdir}/%{name}/
%{_bindir}/%{name}
%{_datadir}/%{name}/
%{_datadir}/applications/%{name}.desktop
%{_datadir}/bash-completion/
%{_datadir}/fish/
%{_datadir}/icons/hicolor/scalable/apps/%{name}.svg
%{_datadir}/metainfo/*.%{name}.metainfo.xml
%{_datadir}/zsh/
%{_mandir}/man5/%{name}-*.5*
%{_mandir}/man6/%{name}.6*

%changelog
* Fri Jan 01 2027 The Kirimai developers <kirimai@example.org> - 1.2.0-1
- The journey has twenty rooms, a story, ten ranks, deeds and eight schools
- A first lesson in the dojo, practice, assists, a profile and a history
- The command serve lets friends in over SSH, and host keeps order
- Mods combine, and check finds more mistakes in them
- What 1.0.0 and 1.1.0 stored still opens; NEWS.md has the upgrade steps

* Fri Dec 25 2026 The Kirimai developers <kirimai@example.org> - 1.1.0-1
- New games: the journey, with four weapons and a guard, and the duel
- Play together with the commands join, watch and games, or host visitors
- A lit look, mouse controls, and the mod horde
- For programs: sim --episodes, --screen, --asciicast and a JSON Schema
- Settings, rules, scores, recordings and runs of 1.0.0 open as they are

* Fri Dec 25 2026 The Kirimai developers <kirimai@example.org> - 1.0.0-1
- Package Kirimai 1.0.0
