<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.a3stest</groupId>
    <artifactId>a3stest-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>a3stest-web</artifactId>
  <name>a3stest Web driver</name>
  <description>The Web driver, for Chromium, Chrome and Edge.</description>

  <properties>
    <module.name>dev.a3stest.web</module.name>
    <!-- The last React with a UMD build, which a test page can load without Node. -->
    <react.version>18.3.1</react.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-api</artifactId>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-junit5</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-test-support</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>react</artifactId>
      <version>${react.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>react-dom</artifactId>
      <version>${react.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
