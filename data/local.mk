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
dist_schema_DATA = data/schema/output.schema.json
dist_bashcompletion_DATA = data/completions/kirimai.bash
dist_fishcompletion_DATA = data/completions/kirimai.fish
dist_zshcompletion_DATA = data/completions/_kirimai

include %D%/rules/local.mk
