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
      Kirimai is a real-time sword fight, seen from above and drawn in characters. Take one of four
      weapons on a journey past enemies, traps and bosses, hold an arena for ten waves, or lead a
      battle of two thousand. Friends can join you, watch, or meet you in a duel, and need only an
      SSH client.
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
  <supports>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.2.0" date="2027-01-01">
      <description>
        <ul>
          <li>The journey has twenty rooms, a story, ten ranks, deeds and eight schools</li>
          <li>A first lesson in the dojo, practice, assists, a profile and a history</li>
          <li>The command serve lets friends in over SSH, and host keeps order</li>
          <li>Mods combine, and check finds more mistakes in them</li>
          <li>What 1.0.0 and 1.1.0 stored still opens; NEWS.md has the upgrade steps</li>
        </ul>
      </description>
    </release>
    <release version="1.1.0" date="2026-12-25">
      <description>
        <ul>
          <li>New games: the journey, with four weapons and a guard, and the duel</li>
          <li>Play together with the commands join, watch and games, or host visitors</li>
          <li>A lit look, mouse controls, and the mod horde</li>
          <li>For programs: sim --episodes, --screen, --asciicast and a JSON Schema</li>
          <li>Settings, rules, scores, recordings and runs of 1.0.0 open as they are</li>
        </ul>
      </description>
    </release>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
