# The desktop and the shells look under datarootdir, even where datadir is /usr/share/games.
desktopdir = $(datarootdir)/applications
icondir = $(datarootdir)/icons/hicolor/scalable/apps
metainfodir = $(datarootdir)/metainfo
bashcompletiondir = $(datarootdir)/bash-completion/completions
fishcompletiondir = $(datarootdir)/fish/vendor_completions.d
zshcompletiondir = $(datarootdir)/zsh/site-functions
to_fit += data/kirimai.desktop data/org.example.kirimai.metainfo.xml
if HAVE_CURSES
desktop_DATA = generated/data/kirimai.desktop
dist_icon_DATA = data/kirimai.svg
metainfo_DATA = generated/data/org.example.kirimai.metainfo.xml
endif
schemadir = $(pkgdatadir)/schema
dist_schema_DATA = data/schema/output.schema.json data/schema/profile.schema.json \
	data/schema/who.schema.json
EXTRA_DIST += data/completions/_kirimai data/completions/kirimai.bash data/completions/kirimai.fish
# It is installed among the docs, where systemd never looks.
EXTRA_DIST += data/kirimai.service

# Files, each with its folder, in whose name and text "kirimai" becomes the name of the installed
# program. Automake's own rules cannot rename data. As with those, an empty folder leaves a file out.
renamed = \
	data/completions/kirimai.bash '$(bashcompletiondir)' \
	data/completions/kirimai.fish '$(fishcompletiondir)' \
	data/completions/_kirimai '$(zshcompletiondir)' \
	data/kirimai.service '$(docdir)' \
	$(sshd_example) '$(docdir)'
for_each_renamed = \
	rename="s/kirimai/$$(echo kirimai | sed '$(transform)')/g"; set -e -- $(renamed); \
	while [ -n "$$1" ]; do \
		[ -z "$$2" ] || act "$$1" "$(DESTDIR)$$2" "$$(basename "$$1" | sed "$$rename")"; shift 2; \
	done

install-data-local:
	act() { $(MKDIR_P) "$$2"; \
		sed -e "$$rename" -e 's#^ExecStart=/usr/bin#ExecStart=$(bindir)#' "$(srcdir)/$$1" >"$$2/$$3"; \
		chmod 644 "$$2/$$3"; }; \
	$(for_each_renamed)

uninstall-local:
	act() { rm -f "$$2/$$3"; }; $(for_each_renamed)

include %D%/rules/local.mk
include %D%/drawings/local.mk
