<?xml version="1.0" encoding="UTF-8"?>
<component type="console-application">
  <!-- The project has no address yet. The id and the homepage use a reserved example domain. -->
  <id>org.example.kirimai</id>
  <url type="homepage">https://example.org/kirimai</url>
  <name>Kirimai</name>
  <summary>Fight with a sword in the terminal</summary>
  <developer_name>The Kirimai developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Kirimai is a real-time sword fight, seen from above and drawn in characters. Swing and dash
      through ten waves of enemies and two bosses, and choose an upgrade after each wave.
    </p>
    <p>
      It plays in a local terminal or over SSH, and a run that is cut off goes on where it stopped.
      Games can be recorded and watched again, and the rules are text files that anyone can edit.
    </p>
  </description>
  <icon type="stock">kirimai</icon>
  <launchable type="desktop-id">kirimai.desktop</launchable>
  <categories>
    <category>Game</category>
    <category>ActionGame</category>
  </categories>
  <provides>
    <binary>kirimai</binary>
  </provides>
  <recommends>
    <control>keyboard</control>
  </recommends>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
