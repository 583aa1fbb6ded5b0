<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Qt asks only the first database that knows an extension, so one in a prefix must know plain TOML as well. -->
  <mime-type type="application/toml">
    <comment>TOML document</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.toml"/>
  </mime-type>
  <mime-type type="application/x-kinelab-experiment">
    <comment>Kinelab experiment</comment>
    <sub-class-of type="application/toml"/>
    <icon name="kinelab"/>
    <!-- Below the weight of plain TOML, so that only files with these two lines are taken for experiments. -->
    <glob pattern="*.toml" weight="40"/>
    <magic priority="60">
      <match type="string" offset="0:1024" value="format = 1\nscenario = "/>
      <match type="string" offset="0:1024" value="format = 1\r\nscenario = "/>
      <match type="string" offset="0:1024" value="format = 2\nscenario = "/>
      <match type="string" offset="0:1024" value="format = 2\r\nscenario = "/>
    </magic>
  </mime-type>
</mime-info>
