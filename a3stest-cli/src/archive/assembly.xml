<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>zip</format>
  </formats>

  <files>
    <file>
      <source>src/archive/bin/a3s-test</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>src/archive/bin/a3s-test.cmd</source>
      <outputDirectory>bin</outputDirectory>
      <lineEnding>crlf</lineEnding>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>src/archive/lib/launch.sh</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
    <!-- Apart from the rest, so that the launchers can put it first on the class path. -->
    <file>
      <source>${project.build.directory}/${project.build.finalName}.jar</source>
      <outputDirectory>lib</outputDirectory>
      <destName>a3s-test.jar</destName>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>../LICENSE</source>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>../README.md</source>
      <fileMode>0644</fileMode>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>../docs</directory>
      <outputDirectory>docs</outputDirectory>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>../skills</directory>
      <outputDirectory>skills</outputDirectory>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>

  <!-- Jars are named with their group, since several artifacts are called "annotations". -->
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib/common</outputDirectory>
      <outputFileNameMapping>${artifact.groupId}.${artifact.artifactId}-${artifact.version}.jar</outputFileNameMapping>
      <useProjectArtifact>false</useProjectArtifact>
      <useTransitiveFiltering>true</useTransitiveFiltering>
      <fileMode>0644</fileMode>
      <excludes>
        <exclude>io.temporal:*</exclude>
        <exclude>software.amazon.awssdk:*</exclude>
      </excludes>
    </dependencySet>
    <dependencySet>
      <outputDirectory>lib/distributed</outputDirectory>
      <outputFileNameMapping>${artifact.groupId}.${artifact.artifactId}-${artifact.version}.jar</outputFileNameMapping>
      <useProjectArtifact>false</useProjectArtifact>
      <useTransitiveFiltering>true</useTransitiveFiltering>
      <fileMode>0644</fileMode>
      <includes>
        <include>io.temporal:*</include>
        <include>software.amazon.awssdk:*</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>
