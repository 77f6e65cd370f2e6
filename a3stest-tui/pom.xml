<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.a3stest</groupId>
    <artifactId>a3stest-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>a3stest-tui</artifactId>
  <name>a3stest terminal driver</name>
  <description>The terminal driver.</description>

  <properties>
    <module.name>dev.a3stest.tui</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.pty4j</groupId>
      <artifactId>pty4j</artifactId>
      <version>0.13.12</version>
    </dependency>
    <dependency>
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.re2j</groupId>
      <artifactId>re2j</artifactId>
      <version>1.8</version>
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
  </dependencies>
</project>
