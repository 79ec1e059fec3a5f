<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-sandtable-scenario">
    <comment>Sandtable scenario</comment>
    <comment xml:lang="de">Sandtable-Szenario</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sandtable"/>
    <glob pattern="*.sand"/>
  </mime-type>
  <mime-type type="text/x-pogamut-shady">
    <comment>Shady tree</comment>
    <comment xml:lang="de">Shady-Baum</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sde"/>
  </mime-type>
  <mime-type type="application/x-sandtable-recording">
    <comment>Sandtable recording</comment>
    <comment xml:lang="de">Sandtable-Aufzeichnung</comment>
    <icon name="sandtable"/>
    <magic>
      <match type="string" offset="0" value="sandtable recording "/>
    </magic>
    <glob pattern="*.sandrec"/>
  </mime-type>
  <mime-type type="application/x-behaviortree-project+xml">
    <comment>BehaviorTree.CPP project</comment>
    <comment xml:lang="de">BehaviorTree.CPP-Projekt</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.btproj"/>
  </mime-type>
</mime-info>
